openapi: 3.1.0
info: { title: Ledger, version: "1.0" }
paths:
  /entries:
    post:
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/Entry" } } }
      responses:
        "201": { $ref: "#/components/responses/Entry" }
        "400": { description: The entry is not valid }
  /entries/{id}:
    get:
      parameters:
        - { name: id, in: path, required: true, schema: { type: integer } }
      responses:
        "200": { $ref: "#/components/responses/Entry" }
        "404": { description: No such entry }
components:
  responses:
    Entry:
      description: The entry
      content: { application/json: { schema: { $ref: "#/components/schemas/Entry" } } }
  schemas:
    Entry:
      type: object
      required: [id, reference, amount]
      properties:
        id: { type: integer, readOnly: true }
        reference: { type: string }
        amount: { type: integer }
