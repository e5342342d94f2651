openapi: 3.0.3
info: { title: Payments, version: "1.0" }
servers: [{ url: "https://payments.example.com/v1" }]
security: [{ ApiKey: [] }]
paths:
  /health:
    get:
      security: []
      responses:
        "204": { description: The service is up }
  /balance:
    get:
      responses:
        "200":
          description: The balance
          content:
            application/json:
              schema:
                type: object
                required: [available]
                properties:
                  available: { type: string }
                  pending: { type: integer }
        "401": { $ref: "#/components/responses/Problem" }
  /payouts:
    get:
      parameters:
        - { name: limit, in: query, schema: { type: integer, minimum: 1, maximum: 100, default: 20 } }
      responses:
        "200":
          description: A page of payouts
          headers:
            X-Total-Count: { required: true, schema: { type: integer } }
          content:
            application/json:
              schema:
                type: object
                required: [data]
                properties:
                  data: { type: array, items: { $ref: "#/components/schemas/Payout" } }
                  limit: { type: integer }
        "400": { $ref: "#/components/responses/Problem" }
        "401": { $ref: "#/components/responses/Problem" }
    post:
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [reference, amount, currency]
              properties:
                reference: { type: string, minLength: 1 }
                amount: { type: string, pattern: '^[1-9][0-9]{0,8}\.[0-9]{2}$' }
                currency: { type: string, enum: [EUR, NGN, USD] }
                narration: { type: string, maxLength: 140, nullable: true }
      responses:
        "201":
          description: The new payout
          content: { application/json: { schema: { $ref: "#/components/schemas/Payout" } } }
        "400": { $ref: "#/components/responses/Problem" }
        "401": { $ref: "#/components/responses/Problem" }
  /payouts/{id}:
    parameters:
      - { name: id, in: path, required: true, schema: { type: string, pattern: "^po_[0-9]+$" } }
    get:
      responses:
        "200":
          description: The payout
          content: { application/json: { schema: { $ref: "#/components/schemas/Payout" } } }
        "401": { $ref: "#/components/responses/Problem" }
        "404": { $ref: "#/components/responses/Problem" }
    delete:
      responses:
        "204": { description: The payout is cancelled }
        "401": { $ref: "#/components/responses/Problem" }
        "404": { $ref: "#/components/responses/Problem" }
components:
  securitySchemes:
    ApiKey: { type: apiKey, in: header, name: X-Api-Key }
  responses:
    Problem:
      description: The request is refused
      content:
        application/json:
          schema:
            type: object
            required: [error]
            properties:
              error: { type: string }
  schemas:
    Payout:
      type: object
      required: [id, amount, currency]
      properties:
        id: { type: string }
        reference: { type: string }
        amount: { type: string }
        currency: { type: string }
        fee: { type: string }
        narration: { type: string }
