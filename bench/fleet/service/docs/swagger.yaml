# biome-ignore-all format: the layout is that of swag, and the patches depend on it.
basePath: /api/v1
definitions:
  model.Account:
    properties:
      email:
        format: email
        type: string
      id:
        format: uuid
        type: string
      joined_at:
        format: date-time
        type: string
      plan:
        enum:
        - casual
        - monthly
        - annual
        type: string
    type: object
  model.Availability:
    properties:
      bikes:
        type: integer
      checked_at:
        format: date-time
        type: string
      free_docks:
        type: integer
      occupancy:
        description: Share of the docks that hold a bike.
        type: number
      station_id:
        format: uuid
        type: string
    type: object
  model.Bike:
    properties:
      frame_number:
        type: string
      gears:
        type: integer
      id:
        format: uuid
        type: string
      kind:
        enum:
        - classic
        - electric
        - cargo
        type: string
      station_id:
        description: Where the bike was last docked.
        format: uuid
        type: string
      status:
        enum:
        - available
        - rented
        type: string
    required:
    - id
    type: object
  model.BikeRequest:
    properties:
      frame_number:
        example: FR-204816
        maxLength: 20
        minLength: 6
        type: string
      gears:
        default: 3
        maximum: 11
        minimum: 1
        type: integer
      kind:
        enum:
        - classic
        - electric
        - cargo
        type: string
    required:
    - frame_number
    - kind
    type: object
  model.Error:
    properties:
      code:
        example: not_found
        type: string
      message:
        type: string
    required:
    - code
    - message
    type: object
  model.Forecast:
    properties:
      celsius:
        type: number
      rain_chance:
        type: integer
    type: object
  model.LoginRequest:
    properties:
      email:
        format: email
        type: string
      password:
        minLength: 1
        type: string
    required:
    - email
    - password
    type: object
  model.Position:
    properties:
      lat:
        maximum: 90
        minimum: -90
        type: number
      lng:
        maximum: 180
        minimum: -180
        type: number
    type: object
  model.RegisterRequest:
    properties:
      email:
        format: email
        type: string
      password:
        maxLength: 64
        minLength: 8
        type: string
      plan:
        default: casual
        enum:
        - casual
        - monthly
        - annual
        type: string
    required:
    - email
    - password
    type: object
  model.Rental:
    properties:
      bike_id:
        format: uuid
        type: string
      ended_at:
        description: Absent while the rental is active.
        format: date-time
        type: string
      fare_cents:
        description: Zero until the bike is returned.
        type: integer
      id:
        format: uuid
        type: string
      planned_minutes:
        type: integer
      started_at:
        format: date-time
        type: string
      status:
        enum:
        - active
        - finished
        type: string
    required:
    - fare_cents
    - id
    type: object
  model.RentalRequest:
    properties:
      bike_id:
        format: uuid
        type: string
      planned_minutes:
        default: 30
        maximum: 480
        minimum: 5
        type: integer
    required:
    - bike_id
    type: object
  model.ReturnRequest:
    properties:
      station_id:
        format: uuid
        type: string
    required:
    - station_id
    type: object
  model.Station:
    properties:
      docks:
        type: integer
      id:
        format: uuid
        type: string
      name:
        type: string
      opened_at:
        format: date-time
        type: string
      position:
        $ref: '#/definitions/model.Position'
      zone:
        enum:
        - centre
        - harbour
        - uplands
        type: string
    required:
    - id
    type: object
  model.StationPage:
    properties:
      items:
        items:
          $ref: '#/definitions/model.Station'
        type: array
      page:
        type: integer
      per_page:
        type: integer
    type: object
  model.StationRequest:
    properties:
      docks:
        example: 24
        maximum: 80
        minimum: 4
        type: integer
      name:
        example: Ropewalk Corner
        maxLength: 60
        minLength: 2
        type: string
      position:
        $ref: '#/definitions/model.Position'
      zone:
        enum:
        - centre
        - harbour
        - uplands
        type: string
    required:
    - docks
    - name
    - zone
    type: object
  model.Tariff:
    properties:
      per_minute_cents:
        type: integer
      unlock_cents:
        type: integer
    type: object
  model.Ticket:
    properties:
      bike_id:
        format: uuid
        type: string
      details:
        type: string
      id:
        format: uuid
        type: string
      priority:
        enum:
        - low
        - normal
        - urgent
        type: string
      reported_at:
        format: date-time
        type: string
      status:
        enum:
        - open
        - in_progress
        - closed
        type: string
      summary:
        type: string
    type: object
  model.TicketRequest:
    properties:
      details:
        maxLength: 500
        type: string
      priority:
        default: normal
        enum:
        - low
        - normal
        - urgent
        type: string
      summary:
        example: Rear brake rubs
        maxLength: 120
        minLength: 3
        type: string
    required:
    - summary
    type: object
  model.TicketUpdate:
    properties:
      status:
        enum:
        - open
        - in_progress
        - closed
        type: string
    required:
    - status
    type: object
  model.Token:
    properties:
      access_token:
        type: string
      expires_at:
        format: date-time
        type: string
      token_type:
        example: Bearer
        type: string
    required:
    - access_token
    type: object
info:
  contact: {}
  description: Stations, bikes, rentals and repairs of a bicycle-hire fleet.
  title: Fleet API
  version: "1.0"
paths:
  /auth/login:
    post:
      consumes:
      - application/json
      parameters:
      - description: Credentials
        in: body
        name: request
        required: true
        schema:
          $ref: '#/definitions/model.LoginRequest'
      produces:
      - application/json
      responses:
        "200":
          description: OK
          schema:
            $ref: '#/definitions/model.Token'
        "400":
          description: Bad Request
          schema:
            $ref: '#/definitions/model.Error'
        "401":
          description: Unauthorized
          schema:
            $ref: '#/definitions/model.Error'
      summary: Log in
      tags:
      - accounts
  /auth/register:
    post:
      consumes:
      - application/json
      parameters:
      - description: New account
        in: body
        name: request
        required: true
        schema:
          $ref: '#/definitions/model.RegisterRequest'
      produces:
      - application/json
      responses:
        "201":
          description: Created
          schema:
            $ref: '#/definitions/model.Account'
        "400":
          description: Bad Request
          schema:
            $ref: '#/definitions/model.Error'
        "409":
          description: Conflict
          schema:
            $ref: '#/definitions/model.Error'
      summary: Register an account
      tags:
      - accounts
  /bikes/{id}:
    get:
      parameters:
      - description: Bike ID
        format: uuid
        in: path
        name: id
        required: true
        type: string
      produces:
      - application/json
      responses:
        "200":
          description: OK
          schema:
            $ref: '#/definitions/model.Bike'
        "401":
          description: Unauthorized
          schema:
            $ref: '#/definitions/model.Error'
        "404":
          description: Not Found
          schema:
            $ref: '#/definitions/model.Error'
      security:
      - BearerAuth: []
      summary: Show a bike
      tags:
      - bikes
  /bikes/{id}/tickets:
    get:
      parameters:
      - description: Bike ID
        format: uuid
        in: path
        name: id
        required: true
        type: string
      produces:
      - application/json
      responses:
        "200":
          description: OK
          schema:
            items:
              $ref: '#/definitions/model.Ticket'
            type: array
        "401":
          description: Unauthorized
          schema:
            $ref: '#/definitions/model.Error'
        "404":
          description: Not Found
          schema:
            $ref: '#/definitions/model.Error'
      security:
      - BearerAuth: []
      summary: List the repair tickets of a bike
      tags:
      - tickets
    post:
      consumes:
      - application/json
      parameters:
      - description: Bike ID
        format: uuid
        in: path
        name: id
        required: true
        type: string
      - description: New ticket
        in: body
        name: request
        required: true
        schema:
          $ref: '#/definitions/model.TicketRequest'
      produces:
      - application/json
      responses:
        "201":
          description: Created
          schema:
            $ref: '#/definitions/model.Ticket'
        "400":
          description: Bad Request
          schema:
            $ref: '#/definitions/model.Error'
        "401":
          description: Unauthorized
          schema:
            $ref: '#/definitions/model.Error'
        "404":
          description: Not Found
          schema:
            $ref: '#/definitions/model.Error'
      security:
      - BearerAuth: []
      summary: Report a fault
      tags:
      - tickets
  /me:
    get:
      produces:
      - application/json
      responses:
        "200":
          description: OK
          schema:
            $ref: '#/definitions/model.Account'
        "401":
          description: Unauthorized
          schema:
            $ref: '#/definitions/model.Error'
      security:
      - BearerAuth: []
      summary: Show the current account
      tags:
      - accounts
  /rentals:
    get:
      produces:
      - application/json
      responses:
        "200":
          description: OK
          schema:
            items:
              $ref: '#/definitions/model.Rental'
            type: array
        "401":
          description: Unauthorized
          schema:
            $ref: '#/definitions/model.Error'
      security:
      - BearerAuth: []
      summary: List your rentals
      tags:
      - rentals
    post:
      consumes:
      - application/json
      parameters:
      - description: Bike to hire
        in: body
        name: request
        required: true
        schema:
          $ref: '#/definitions/model.RentalRequest'
      produces:
      - application/json
      responses:
        "201":
          description: Created
          schema:
            $ref: '#/definitions/model.Rental'
        "400":
          description: Bad Request
          schema:
            $ref: '#/definitions/model.Error'
        "401":
          description: Unauthorized
          schema:
            $ref: '#/definitions/model.Error'
        "404":
          description: Not Found
          schema:
            $ref: '#/definitions/model.Error'
        "409":
          description: Conflict
          schema:
            $ref: '#/definitions/model.Error'
      security:
      - BearerAuth: []
      summary: Hire a bike
      tags:
      - rentals
  /rentals/{id}/return:
    post:
      consumes:
      - application/json
      parameters:
      - description: Rental ID
        format: uuid
        in: path
        name: id
        required: true
        type: string
      - description: Where it is docked
        in: body
        name: request
        required: true
        schema:
          $ref: '#/definitions/model.ReturnRequest'
      produces:
      - application/json
      responses:
        "200":
          description: OK
          schema:
            $ref: '#/definitions/model.Rental'
        "400":
          description: Bad Request
          schema:
            $ref: '#/definitions/model.Error'
        "401":
          description: Unauthorized
          schema:
            $ref: '#/definitions/model.Error'
        "404":
          description: Not Found
          schema:
            $ref: '#/definitions/model.Error'
        "409":
          description: Conflict
          schema:
            $ref: '#/definitions/model.Error'
      security:
      - BearerAuth: []
      summary: Return a bike
      tags:
      - rentals
  /stations:
    get:
      parameters:
      - description: Only stations in this zone
        enum:
        - centre
        - harbour
        - uplands
        in: query
        name: zone
        type: string
      - default: 1
        description: Page number
        in: query
        maximum: 1000
        minimum: 1
        name: page
        type: integer
      - default: 20
        description: Stations on a page
        in: query
        maximum: 100
        minimum: 1
        name: per_page
        type: integer
      produces:
      - application/json
      responses:
        "200":
          description: OK
          headers:
            X-Total-Count:
              description: Stations that match, over all pages
              type: integer
          schema:
            $ref: '#/definitions/model.StationPage'
        "400":
          description: Bad Request
          schema:
            $ref: '#/definitions/model.Error'
      summary: List stations
      tags:
      - stations
    post:
      consumes:
      - application/json
      parameters:
      - description: New station
        in: body
        name: request
        required: true
        schema:
          $ref: '#/definitions/model.StationRequest'
      produces:
      - application/json
      responses:
        "201":
          description: Created
          schema:
            $ref: '#/definitions/model.Station'
        "400":
          description: Bad Request
          schema:
            $ref: '#/definitions/model.Error'
        "401":
          description: Unauthorized
          schema:
            $ref: '#/definitions/model.Error'
      security:
      - BearerAuth: []
      summary: Open a station
      tags:
      - stations
  /stations/{id}:
    delete:
      parameters:
      - description: Station ID
        format: uuid
        in: path
        name: id
        required: true
        type: string
      produces:
      - application/json
      responses:
        "204":
          description: No Content
        "401":
          description: Unauthorized
          schema:
            $ref: '#/definitions/model.Error'
        "404":
          description: Not Found
          schema:
            $ref: '#/definitions/model.Error'
      security:
      - BearerAuth: []
      summary: Close a station
      tags:
      - stations
    get:
      parameters:
      - description: Station ID
        format: uuid
        in: path
        name: id
        required: true
        type: string
      produces:
      - application/json
      responses:
        "200":
          description: OK
          schema:
            $ref: '#/definitions/model.Station'
        "404":
          description: Not Found
          schema:
            $ref: '#/definitions/model.Error'
      summary: Show a station
      tags:
      - stations
    put:
      consumes:
      - application/json
      parameters:
      - description: Station ID
        format: uuid
        in: path
        name: id
        required: true
        type: string
      - description: Station
        in: body
        name: request
        required: true
        schema:
          $ref: '#/definitions/model.StationRequest'
      produces:
      - application/json
      responses:
        "200":
          description: OK
          schema:
            $ref: '#/definitions/model.Station'
        "400":
          description: Bad Request
          schema:
            $ref: '#/definitions/model.Error'
        "401":
          description: Unauthorized
          schema:
            $ref: '#/definitions/model.Error'
        "404":
          description: Not Found
          schema:
            $ref: '#/definitions/model.Error'
      security:
      - BearerAuth: []
      summary: Replace a station
      tags:
      - stations
  /stations/{id}/availability:
    get:
      parameters:
      - description: Station ID
        format: uuid
        in: path
        name: id
        required: true
        type: string
      produces:
      - application/json
      responses:
        "200":
          description: OK
          schema:
            $ref: '#/definitions/model.Availability'
        "404":
          description: Not Found
          schema:
            $ref: '#/definitions/model.Error'
      summary: Count bikes and free docks
      tags:
      - stations
  /stations/{id}/bikes:
    get:
      parameters:
      - description: Station ID
        format: uuid
        in: path
        name: id
        required: true
        type: string
      produces:
      - application/json
      responses:
        "200":
          description: OK
          schema:
            items:
              $ref: '#/definitions/model.Bike'
            type: array
        "404":
          description: Not Found
          schema:
            $ref: '#/definitions/model.Error'
      summary: List the bikes docked at a station
      tags:
      - bikes
    post:
      consumes:
      - application/json
      parameters:
      - description: Station ID
        format: uuid
        in: path
        name: id
        required: true
        type: string
      - description: New bike
        in: body
        name: request
        required: true
        schema:
          $ref: '#/definitions/model.BikeRequest'
      produces:
      - application/json
      responses:
        "201":
          description: Created
          schema:
            $ref: '#/definitions/model.Bike'
        "400":
          description: Bad Request
          schema:
            $ref: '#/definitions/model.Error'
        "401":
          description: Unauthorized
          schema:
            $ref: '#/definitions/model.Error'
        "404":
          description: Not Found
          schema:
            $ref: '#/definitions/model.Error'
      security:
      - BearerAuth: []
      summary: Add a bike to a station
      tags:
      - bikes
  /stations/{id}/forecast:
    get:
      parameters:
      - description: Station ID
        format: uuid
        in: path
        name: id
        required: true
        type: string
      produces:
      - application/json
      responses:
        "200":
          description: OK
          schema:
            $ref: '#/definitions/model.Forecast'
        "404":
          description: Not Found
          schema:
            $ref: '#/definitions/model.Error'
        "503":
          description: Service Unavailable
          schema:
            $ref: '#/definitions/model.Error'
      summary: Show the weather at a station
      tags:
      - stations
  /tariff:
    get:
      deprecated: true
      description: Prices are moving to the plans. This will be withdrawn.
      produces:
      - application/json
      responses:
        "200":
          description: OK
          schema:
            $ref: '#/definitions/model.Tariff'
      summary: Show the flat tariff
      tags:
      - rentals
  /tickets/{id}:
    patch:
      consumes:
      - application/json
      parameters:
      - description: Ticket ID
        format: uuid
        in: path
        name: id
        required: true
        type: string
      - description: New status
        in: body
        name: request
        required: true
        schema:
          $ref: '#/definitions/model.TicketUpdate'
      produces:
      - application/json
      responses:
        "200":
          description: OK
          schema:
            $ref: '#/definitions/model.Ticket'
        "400":
          description: Bad Request
          schema:
            $ref: '#/definitions/model.Error'
        "401":
          description: Unauthorized
          schema:
            $ref: '#/definitions/model.Error'
        "404":
          description: Not Found
          schema:
            $ref: '#/definitions/model.Error'
      security:
      - BearerAuth: []
      summary: Change the status of a ticket
      tags:
      - tickets
securityDefinitions:
  BearerAuth:
    description: The word Bearer, a space, and the access token.
    in: header
    name: Authorization
    type: apiKey
swagger: "2.0"
