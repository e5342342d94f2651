import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);
import {
  CORE_SCHEMA,
  binaryTag,
  init_js_yaml,
  load,
  loadAll,
  mergeTag,
  omapTag,
  pairsTag,
  require__,
  require_applicator,
  require_codegen,
  require_const,
  require_core,
  require_discriminator,
  require_enum,
  require_format,
  require_limitItems,
  require_limitLength,
  require_limitProperties,
  require_multipleOf,
  require_pattern,
  require_ref,
  require_required,
  require_uniqueItems,
  setTag,
  timestampTag
} from "./chunk-C5E7YINH.js";
import {
  __commonJS,
  __esm,
  __export,
  __require,
  __toCommonJS
} from "./chunk-LPDJXHJL.js";

// node_modules/@apidevtools/swagger-parser/lib/util.js
var require_util = __commonJS({
  "node_modules/@apidevtools/swagger-parser/lib/util.js"(exports) {
    "use strict";
    var util = __require("util");
    exports.format = util.format;
    exports.inherits = util.inherits;
    var parse4 = (u) => new URL(u);
    exports.swaggerParamRegExp = /\{([^/}]+)}/g;
    var operationsList = ["get", "post", "put", "delete", "patch", "options", "head", "trace"];
    function fixServers(server, path) {
      if (server.url && server.url.startsWith("/")) {
        const inUrl = parse4(path);
        const finalUrl = inUrl.protocol + "//" + inUrl.hostname + server.url;
        server.url = finalUrl;
        return server;
      }
    }
    function fixOasRelativeServers(schema, filePath) {
      if (schema.openapi && filePath && (filePath.startsWith("http:") || filePath.startsWith("https:"))) {
        if (schema.servers) {
          schema.servers.map((server) => fixServers(server, filePath));
        }
        ["paths", "webhooks"].forEach((component) => {
          Object.keys(schema[component] || []).forEach((path) => {
            const pathItem = schema[component][path];
            Object.keys(pathItem).forEach((opItem) => {
              if (opItem === "servers") {
                pathItem[opItem].map((server) => fixServers(server, filePath));
              } else if (operationsList.includes(opItem)) {
                if (pathItem[opItem].servers) {
                  pathItem[opItem].servers.map((server) => fixServers(server, filePath));
                }
              }
            });
          });
        });
      } else {
      }
    }
    exports.fixOasRelativeServers = fixOasRelativeServers;
  }
});

// node_modules/@apidevtools/openapi-schemas/schemas/v1.2/apiDeclaration.json
var require_apiDeclaration = __commonJS({
  "node_modules/@apidevtools/openapi-schemas/schemas/v1.2/apiDeclaration.json"(exports, module) {
    module.exports = {
      id: "https://raw.githubusercontent.com/OAI/OpenAPI-Specification/master/schemas/v1.2/apiDeclaration.json#",
      $schema: "http://json-schema.org/draft-04/schema#",
      type: "object",
      required: ["swaggerVersion", "basePath", "apis"],
      properties: {
        swaggerVersion: { enum: ["1.2"] },
        apiVersion: { type: "string" },
        basePath: {
          type: "string",
          format: "uri",
          pattern: "^https?://"
        },
        resourcePath: {
          type: "string",
          format: "uri",
          pattern: "^/"
        },
        apis: {
          type: "array",
          items: { $ref: "#/definitions/apiObject" }
        },
        models: {
          type: "object",
          additionalProperties: {
            $ref: "modelsObject.json#"
          }
        },
        produces: { $ref: "#/definitions/mimeTypeArray" },
        consumes: { $ref: "#/definitions/mimeTypeArray" },
        authorizations: { $ref: "authorizationObject.json#" }
      },
      additionalProperties: false,
      definitions: {
        apiObject: {
          type: "object",
          required: ["path", "operations"],
          properties: {
            path: {
              type: "string",
              format: "uri-template",
              pattern: "^/"
            },
            description: { type: "string" },
            operations: {
              type: "array",
              items: { $ref: "operationObject.json#" }
            }
          },
          additionalProperties: false
        },
        mimeTypeArray: {
          type: "array",
          items: {
            type: "string",
            format: "mime-type"
          },
          uniqueItems: true
        }
      }
    };
  }
});

// node_modules/@apidevtools/openapi-schemas/schemas/v2.0/schema.json
var require_schema = __commonJS({
  "node_modules/@apidevtools/openapi-schemas/schemas/v2.0/schema.json"(exports, module) {
    module.exports = {
      title: "A JSON Schema for Swagger 2.0 API.",
      id: "http://swagger.io/v2/schema.json#",
      $schema: "http://json-schema.org/draft-04/schema#",
      type: "object",
      required: [
        "swagger",
        "info",
        "paths"
      ],
      additionalProperties: false,
      patternProperties: {
        "^x-": {
          $ref: "#/definitions/vendorExtension"
        }
      },
      properties: {
        swagger: {
          type: "string",
          enum: [
            "2.0"
          ],
          description: "The Swagger version of this document."
        },
        info: {
          $ref: "#/definitions/info"
        },
        host: {
          type: "string",
          pattern: "^[^{}/ :\\\\]+(?::\\d+)?$",
          description: "The host (name or ip) of the API. Example: 'swagger.io'"
        },
        basePath: {
          type: "string",
          pattern: "^/",
          description: "The base path to the API. Example: '/api'."
        },
        schemes: {
          $ref: "#/definitions/schemesList"
        },
        consumes: {
          description: "A list of MIME types accepted by the API.",
          allOf: [
            {
              $ref: "#/definitions/mediaTypeList"
            }
          ]
        },
        produces: {
          description: "A list of MIME types the API can produce.",
          allOf: [
            {
              $ref: "#/definitions/mediaTypeList"
            }
          ]
        },
        paths: {
          $ref: "#/definitions/paths"
        },
        definitions: {
          $ref: "#/definitions/definitions"
        },
        parameters: {
          $ref: "#/definitions/parameterDefinitions"
        },
        responses: {
          $ref: "#/definitions/responseDefinitions"
        },
        security: {
          $ref: "#/definitions/security"
        },
        securityDefinitions: {
          $ref: "#/definitions/securityDefinitions"
        },
        tags: {
          type: "array",
          items: {
            $ref: "#/definitions/tag"
          },
          uniqueItems: true
        },
        externalDocs: {
          $ref: "#/definitions/externalDocs"
        }
      },
      definitions: {
        info: {
          type: "object",
          description: "General information about the API.",
          required: [
            "version",
            "title"
          ],
          additionalProperties: false,
          patternProperties: {
            "^x-": {
              $ref: "#/definitions/vendorExtension"
            }
          },
          properties: {
            title: {
              type: "string",
              description: "A unique and precise title of the API."
            },
            version: {
              type: "string",
              description: "A semantic version number of the API."
            },
            description: {
              type: "string",
              description: "A longer description of the API. Should be different from the title.  GitHub Flavored Markdown is allowed."
            },
            termsOfService: {
              type: "string",
              description: "The terms of service for the API."
            },
            contact: {
              $ref: "#/definitions/contact"
            },
            license: {
              $ref: "#/definitions/license"
            }
          }
        },
        contact: {
          type: "object",
          description: "Contact information for the owners of the API.",
          additionalProperties: false,
          properties: {
            name: {
              type: "string",
              description: "The identifying name of the contact person/organization."
            },
            url: {
              type: "string",
              description: "The URL pointing to the contact information.",
              format: "uri"
            },
            email: {
              type: "string",
              description: "The email address of the contact person/organization.",
              format: "email"
            }
          },
          patternProperties: {
            "^x-": {
              $ref: "#/definitions/vendorExtension"
            }
          }
        },
        license: {
          type: "object",
          required: [
            "name"
          ],
          additionalProperties: false,
          properties: {
            name: {
              type: "string",
              description: "The name of the license type. It's encouraged to use an OSI compatible license."
            },
            url: {
              type: "string",
              description: "The URL pointing to the license.",
              format: "uri"
            }
          },
          patternProperties: {
            "^x-": {
              $ref: "#/definitions/vendorExtension"
            }
          }
        },
        paths: {
          type: "object",
          description: "Relative paths to the individual endpoints. They must be relative to the 'basePath'.",
          patternProperties: {
            "^x-": {
              $ref: "#/definitions/vendorExtension"
            },
            "^/": {
              $ref: "#/definitions/pathItem"
            }
          },
          additionalProperties: false
        },
        definitions: {
          type: "object",
          additionalProperties: {
            $ref: "#/definitions/schema"
          },
          description: "One or more JSON objects describing the schemas being consumed and produced by the API."
        },
        parameterDefinitions: {
          type: "object",
          additionalProperties: {
            $ref: "#/definitions/parameter"
          },
          description: "One or more JSON representations for parameters"
        },
        responseDefinitions: {
          type: "object",
          additionalProperties: {
            $ref: "#/definitions/response"
          },
          description: "One or more JSON representations for responses"
        },
        externalDocs: {
          type: "object",
          additionalProperties: false,
          description: "information about external documentation",
          required: [
            "url"
          ],
          properties: {
            description: {
              type: "string"
            },
            url: {
              type: "string",
              format: "uri"
            }
          },
          patternProperties: {
            "^x-": {
              $ref: "#/definitions/vendorExtension"
            }
          }
        },
        examples: {
          type: "object",
          additionalProperties: true
        },
        mimeType: {
          type: "string",
          description: "The MIME type of the HTTP message."
        },
        operation: {
          type: "object",
          required: [
            "responses"
          ],
          additionalProperties: false,
          patternProperties: {
            "^x-": {
              $ref: "#/definitions/vendorExtension"
            }
          },
          properties: {
            tags: {
              type: "array",
              items: {
                type: "string"
              },
              uniqueItems: true
            },
            summary: {
              type: "string",
              description: "A brief summary of the operation."
            },
            description: {
              type: "string",
              description: "A longer description of the operation, GitHub Flavored Markdown is allowed."
            },
            externalDocs: {
              $ref: "#/definitions/externalDocs"
            },
            operationId: {
              type: "string",
              description: "A unique identifier of the operation."
            },
            produces: {
              description: "A list of MIME types the API can produce.",
              allOf: [
                {
                  $ref: "#/definitions/mediaTypeList"
                }
              ]
            },
            consumes: {
              description: "A list of MIME types the API can consume.",
              allOf: [
                {
                  $ref: "#/definitions/mediaTypeList"
                }
              ]
            },
            parameters: {
              $ref: "#/definitions/parametersList"
            },
            responses: {
              $ref: "#/definitions/responses"
            },
            schemes: {
              $ref: "#/definitions/schemesList"
            },
            deprecated: {
              type: "boolean",
              default: false
            },
            security: {
              $ref: "#/definitions/security"
            }
          }
        },
        pathItem: {
          type: "object",
          additionalProperties: false,
          patternProperties: {
            "^x-": {
              $ref: "#/definitions/vendorExtension"
            }
          },
          properties: {
            $ref: {
              type: "string"
            },
            get: {
              $ref: "#/definitions/operation"
            },
            put: {
              $ref: "#/definitions/operation"
            },
            post: {
              $ref: "#/definitions/operation"
            },
            delete: {
              $ref: "#/definitions/operation"
            },
            options: {
              $ref: "#/definitions/operation"
            },
            head: {
              $ref: "#/definitions/operation"
            },
            patch: {
              $ref: "#/definitions/operation"
            },
            parameters: {
              $ref: "#/definitions/parametersList"
            }
          }
        },
        responses: {
          type: "object",
          description: "Response objects names can either be any valid HTTP status code or 'default'.",
          minProperties: 1,
          additionalProperties: false,
          patternProperties: {
            "^([0-9]{3})$|^(default)$": {
              $ref: "#/definitions/responseValue"
            },
            "^x-": {
              $ref: "#/definitions/vendorExtension"
            }
          },
          not: {
            type: "object",
            additionalProperties: false,
            patternProperties: {
              "^x-": {
                $ref: "#/definitions/vendorExtension"
              }
            }
          }
        },
        responseValue: {
          oneOf: [
            {
              $ref: "#/definitions/response"
            },
            {
              $ref: "#/definitions/jsonReference"
            }
          ]
        },
        response: {
          type: "object",
          required: [
            "description"
          ],
          properties: {
            description: {
              type: "string"
            },
            schema: {
              oneOf: [
                {
                  $ref: "#/definitions/schema"
                },
                {
                  $ref: "#/definitions/fileSchema"
                }
              ]
            },
            headers: {
              $ref: "#/definitions/headers"
            },
            examples: {
              $ref: "#/definitions/examples"
            }
          },
          additionalProperties: false,
          patternProperties: {
            "^x-": {
              $ref: "#/definitions/vendorExtension"
            }
          }
        },
        headers: {
          type: "object",
          additionalProperties: {
            $ref: "#/definitions/header"
          }
        },
        header: {
          type: "object",
          additionalProperties: false,
          required: [
            "type"
          ],
          properties: {
            type: {
              type: "string",
              enum: [
                "string",
                "number",
                "integer",
                "boolean",
                "array"
              ]
            },
            format: {
              type: "string"
            },
            items: {
              $ref: "#/definitions/primitivesItems"
            },
            collectionFormat: {
              $ref: "#/definitions/collectionFormat"
            },
            default: {
              $ref: "#/definitions/default"
            },
            maximum: {
              $ref: "#/definitions/maximum"
            },
            exclusiveMaximum: {
              $ref: "#/definitions/exclusiveMaximum"
            },
            minimum: {
              $ref: "#/definitions/minimum"
            },
            exclusiveMinimum: {
              $ref: "#/definitions/exclusiveMinimum"
            },
            maxLength: {
              $ref: "#/definitions/maxLength"
            },
            minLength: {
              $ref: "#/definitions/minLength"
            },
            pattern: {
              $ref: "#/definitions/pattern"
            },
            maxItems: {
              $ref: "#/definitions/maxItems"
            },
            minItems: {
              $ref: "#/definitions/minItems"
            },
            uniqueItems: {
              $ref: "#/definitions/uniqueItems"
            },
            enum: {
              $ref: "#/definitions/enum"
            },
            multipleOf: {
              $ref: "#/definitions/multipleOf"
            },
            description: {
              type: "string"
            }
          },
          patternProperties: {
            "^x-": {
              $ref: "#/definitions/vendorExtension"
            }
          }
        },
        vendorExtension: {
          description: "Any property starting with x- is valid.",
          additionalProperties: true,
          additionalItems: true
        },
        bodyParameter: {
          type: "object",
          required: [
            "name",
            "in",
            "schema"
          ],
          patternProperties: {
            "^x-": {
              $ref: "#/definitions/vendorExtension"
            }
          },
          properties: {
            description: {
              type: "string",
              description: "A brief description of the parameter. This could contain examples of use.  GitHub Flavored Markdown is allowed."
            },
            name: {
              type: "string",
              description: "The name of the parameter."
            },
            in: {
              type: "string",
              description: "Determines the location of the parameter.",
              enum: [
                "body"
              ]
            },
            required: {
              type: "boolean",
              description: "Determines whether or not this parameter is required or optional.",
              default: false
            },
            schema: {
              $ref: "#/definitions/schema"
            }
          },
          additionalProperties: false
        },
        headerParameterSubSchema: {
          additionalProperties: false,
          patternProperties: {
            "^x-": {
              $ref: "#/definitions/vendorExtension"
            }
          },
          properties: {
            required: {
              type: "boolean",
              description: "Determines whether or not this parameter is required or optional.",
              default: false
            },
            in: {
              type: "string",
              description: "Determines the location of the parameter.",
              enum: [
                "header"
              ]
            },
            description: {
              type: "string",
              description: "A brief description of the parameter. This could contain examples of use.  GitHub Flavored Markdown is allowed."
            },
            name: {
              type: "string",
              description: "The name of the parameter."
            },
            type: {
              type: "string",
              enum: [
                "string",
                "number",
                "boolean",
                "integer",
                "array"
              ]
            },
            format: {
              type: "string"
            },
            items: {
              $ref: "#/definitions/primitivesItems"
            },
            collectionFormat: {
              $ref: "#/definitions/collectionFormat"
            },
            default: {
              $ref: "#/definitions/default"
            },
            maximum: {
              $ref: "#/definitions/maximum"
            },
            exclusiveMaximum: {
              $ref: "#/definitions/exclusiveMaximum"
            },
            minimum: {
              $ref: "#/definitions/minimum"
            },
            exclusiveMinimum: {
              $ref: "#/definitions/exclusiveMinimum"
            },
            maxLength: {
              $ref: "#/definitions/maxLength"
            },
            minLength: {
              $ref: "#/definitions/minLength"
            },
            pattern: {
              $ref: "#/definitions/pattern"
            },
            maxItems: {
              $ref: "#/definitions/maxItems"
            },
            minItems: {
              $ref: "#/definitions/minItems"
            },
            uniqueItems: {
              $ref: "#/definitions/uniqueItems"
            },
            enum: {
              $ref: "#/definitions/enum"
            },
            multipleOf: {
              $ref: "#/definitions/multipleOf"
            }
          }
        },
        queryParameterSubSchema: {
          additionalProperties: false,
          patternProperties: {
            "^x-": {
              $ref: "#/definitions/vendorExtension"
            }
          },
          properties: {
            required: {
              type: "boolean",
              description: "Determines whether or not this parameter is required or optional.",
              default: false
            },
            in: {
              type: "string",
              description: "Determines the location of the parameter.",
              enum: [
                "query"
              ]
            },
            description: {
              type: "string",
              description: "A brief description of the parameter. This could contain examples of use.  GitHub Flavored Markdown is allowed."
            },
            name: {
              type: "string",
              description: "The name of the parameter."
            },
            allowEmptyValue: {
              type: "boolean",
              default: false,
              description: "allows sending a parameter by name only or with an empty value."
            },
            type: {
              type: "string",
              enum: [
                "string",
                "number",
                "boolean",
                "integer",
                "array"
              ]
            },
            format: {
              type: "string"
            },
            items: {
              $ref: "#/definitions/primitivesItems"
            },
            collectionFormat: {
              $ref: "#/definitions/collectionFormatWithMulti"
            },
            default: {
              $ref: "#/definitions/default"
            },
            maximum: {
              $ref: "#/definitions/maximum"
            },
            exclusiveMaximum: {
              $ref: "#/definitions/exclusiveMaximum"
            },
            minimum: {
              $ref: "#/definitions/minimum"
            },
            exclusiveMinimum: {
              $ref: "#/definitions/exclusiveMinimum"
            },
            maxLength: {
              $ref: "#/definitions/maxLength"
            },
            minLength: {
              $ref: "#/definitions/minLength"
            },
            pattern: {
              $ref: "#/definitions/pattern"
            },
            maxItems: {
              $ref: "#/definitions/maxItems"
            },
            minItems: {
              $ref: "#/definitions/minItems"
            },
            uniqueItems: {
              $ref: "#/definitions/uniqueItems"
            },
            enum: {
              $ref: "#/definitions/enum"
            },
            multipleOf: {
              $ref: "#/definitions/multipleOf"
            }
          }
        },
        formDataParameterSubSchema: {
          additionalProperties: false,
          patternProperties: {
            "^x-": {
              $ref: "#/definitions/vendorExtension"
            }
          },
          properties: {
            required: {
              type: "boolean",
              description: "Determines whether or not this parameter is required or optional.",
              default: false
            },
            in: {
              type: "string",
              description: "Determines the location of the parameter.",
              enum: [
                "formData"
              ]
            },
            description: {
              type: "string",
              description: "A brief description of the parameter. This could contain examples of use.  GitHub Flavored Markdown is allowed."
            },
            name: {
              type: "string",
              description: "The name of the parameter."
            },
            allowEmptyValue: {
              type: "boolean",
              default: false,
              description: "allows sending a parameter by name only or with an empty value."
            },
            type: {
              type: "string",
              enum: [
                "string",
                "number",
                "boolean",
                "integer",
                "array",
                "file"
              ]
            },
            format: {
              type: "string"
            },
            items: {
              $ref: "#/definitions/primitivesItems"
            },
            collectionFormat: {
              $ref: "#/definitions/collectionFormatWithMulti"
            },
            default: {
              $ref: "#/definitions/default"
            },
            maximum: {
              $ref: "#/definitions/maximum"
            },
            exclusiveMaximum: {
              $ref: "#/definitions/exclusiveMaximum"
            },
            minimum: {
              $ref: "#/definitions/minimum"
            },
            exclusiveMinimum: {
              $ref: "#/definitions/exclusiveMinimum"
            },
            maxLength: {
              $ref: "#/definitions/maxLength"
            },
            minLength: {
              $ref: "#/definitions/minLength"
            },
            pattern: {
              $ref: "#/definitions/pattern"
            },
            maxItems: {
              $ref: "#/definitions/maxItems"
            },
            minItems: {
              $ref: "#/definitions/minItems"
            },
            uniqueItems: {
              $ref: "#/definitions/uniqueItems"
            },
            enum: {
              $ref: "#/definitions/enum"
            },
            multipleOf: {
              $ref: "#/definitions/multipleOf"
            }
          }
        },
        pathParameterSubSchema: {
          additionalProperties: false,
          patternProperties: {
            "^x-": {
              $ref: "#/definitions/vendorExtension"
            }
          },
          required: [
            "required"
          ],
          properties: {
            required: {
              type: "boolean",
              enum: [
                true
              ],
              description: "Determines whether or not this parameter is required or optional."
            },
            in: {
              type: "string",
              description: "Determines the location of the parameter.",
              enum: [
                "path"
              ]
            },
            description: {
              type: "string",
              description: "A brief description of the parameter. This could contain examples of use.  GitHub Flavored Markdown is allowed."
            },
            name: {
              type: "string",
              description: "The name of the parameter."
            },
            type: {
              type: "string",
              enum: [
                "string",
                "number",
                "boolean",
                "integer",
                "array"
              ]
            },
            format: {
              type: "string"
            },
            items: {
              $ref: "#/definitions/primitivesItems"
            },
            collectionFormat: {
              $ref: "#/definitions/collectionFormat"
            },
            default: {
              $ref: "#/definitions/default"
            },
            maximum: {
              $ref: "#/definitions/maximum"
            },
            exclusiveMaximum: {
              $ref: "#/definitions/exclusiveMaximum"
            },
            minimum: {
              $ref: "#/definitions/minimum"
            },
            exclusiveMinimum: {
              $ref: "#/definitions/exclusiveMinimum"
            },
            maxLength: {
              $ref: "#/definitions/maxLength"
            },
            minLength: {
              $ref: "#/definitions/minLength"
            },
            pattern: {
              $ref: "#/definitions/pattern"
            },
            maxItems: {
              $ref: "#/definitions/maxItems"
            },
            minItems: {
              $ref: "#/definitions/minItems"
            },
            uniqueItems: {
              $ref: "#/definitions/uniqueItems"
            },
            enum: {
              $ref: "#/definitions/enum"
            },
            multipleOf: {
              $ref: "#/definitions/multipleOf"
            }
          }
        },
        nonBodyParameter: {
          type: "object",
          required: [
            "name",
            "in",
            "type"
          ],
          oneOf: [
            {
              $ref: "#/definitions/headerParameterSubSchema"
            },
            {
              $ref: "#/definitions/formDataParameterSubSchema"
            },
            {
              $ref: "#/definitions/queryParameterSubSchema"
            },
            {
              $ref: "#/definitions/pathParameterSubSchema"
            }
          ]
        },
        parameter: {
          oneOf: [
            {
              $ref: "#/definitions/bodyParameter"
            },
            {
              $ref: "#/definitions/nonBodyParameter"
            }
          ]
        },
        schema: {
          type: "object",
          description: "A deterministic version of a JSON Schema object.",
          patternProperties: {
            "^x-": {
              $ref: "#/definitions/vendorExtension"
            }
          },
          properties: {
            $ref: {
              type: "string"
            },
            format: {
              type: "string"
            },
            title: {
              $ref: "http://json-schema.org/draft-04/schema#/properties/title"
            },
            description: {
              $ref: "http://json-schema.org/draft-04/schema#/properties/description"
            },
            default: {
              $ref: "http://json-schema.org/draft-04/schema#/properties/default"
            },
            multipleOf: {
              $ref: "http://json-schema.org/draft-04/schema#/properties/multipleOf"
            },
            maximum: {
              $ref: "http://json-schema.org/draft-04/schema#/properties/maximum"
            },
            exclusiveMaximum: {
              $ref: "http://json-schema.org/draft-04/schema#/properties/exclusiveMaximum"
            },
            minimum: {
              $ref: "http://json-schema.org/draft-04/schema#/properties/minimum"
            },
            exclusiveMinimum: {
              $ref: "http://json-schema.org/draft-04/schema#/properties/exclusiveMinimum"
            },
            maxLength: {
              $ref: "http://json-schema.org/draft-04/schema#/definitions/positiveInteger"
            },
            minLength: {
              $ref: "http://json-schema.org/draft-04/schema#/definitions/positiveIntegerDefault0"
            },
            pattern: {
              $ref: "http://json-schema.org/draft-04/schema#/properties/pattern"
            },
            maxItems: {
              $ref: "http://json-schema.org/draft-04/schema#/definitions/positiveInteger"
            },
            minItems: {
              $ref: "http://json-schema.org/draft-04/schema#/definitions/positiveIntegerDefault0"
            },
            uniqueItems: {
              $ref: "http://json-schema.org/draft-04/schema#/properties/uniqueItems"
            },
            maxProperties: {
              $ref: "http://json-schema.org/draft-04/schema#/definitions/positiveInteger"
            },
            minProperties: {
              $ref: "http://json-schema.org/draft-04/schema#/definitions/positiveIntegerDefault0"
            },
            required: {
              $ref: "http://json-schema.org/draft-04/schema#/definitions/stringArray"
            },
            enum: {
              $ref: "http://json-schema.org/draft-04/schema#/properties/enum"
            },
            additionalProperties: {
              anyOf: [
                {
                  $ref: "#/definitions/schema"
                },
                {
                  type: "boolean"
                }
              ],
              default: {}
            },
            type: {
              $ref: "http://json-schema.org/draft-04/schema#/properties/type"
            },
            items: {
              anyOf: [
                {
                  $ref: "#/definitions/schema"
                },
                {
                  type: "array",
                  minItems: 1,
                  items: {
                    $ref: "#/definitions/schema"
                  }
                }
              ],
              default: {}
            },
            allOf: {
              type: "array",
              minItems: 1,
              items: {
                $ref: "#/definitions/schema"
              }
            },
            properties: {
              type: "object",
              additionalProperties: {
                $ref: "#/definitions/schema"
              },
              default: {}
            },
            discriminator: {
              type: "string"
            },
            readOnly: {
              type: "boolean",
              default: false
            },
            xml: {
              $ref: "#/definitions/xml"
            },
            externalDocs: {
              $ref: "#/definitions/externalDocs"
            },
            example: {}
          },
          additionalProperties: false
        },
        fileSchema: {
          type: "object",
          description: "A deterministic version of a JSON Schema object.",
          patternProperties: {
            "^x-": {
              $ref: "#/definitions/vendorExtension"
            }
          },
          required: [
            "type"
          ],
          properties: {
            format: {
              type: "string"
            },
            title: {
              $ref: "http://json-schema.org/draft-04/schema#/properties/title"
            },
            description: {
              $ref: "http://json-schema.org/draft-04/schema#/properties/description"
            },
            default: {
              $ref: "http://json-schema.org/draft-04/schema#/properties/default"
            },
            required: {
              $ref: "http://json-schema.org/draft-04/schema#/definitions/stringArray"
            },
            type: {
              type: "string",
              enum: [
                "file"
              ]
            },
            readOnly: {
              type: "boolean",
              default: false
            },
            externalDocs: {
              $ref: "#/definitions/externalDocs"
            },
            example: {}
          },
          additionalProperties: false
        },
        primitivesItems: {
          type: "object",
          additionalProperties: false,
          properties: {
            type: {
              type: "string",
              enum: [
                "string",
                "number",
                "integer",
                "boolean",
                "array"
              ]
            },
            format: {
              type: "string"
            },
            items: {
              $ref: "#/definitions/primitivesItems"
            },
            collectionFormat: {
              $ref: "#/definitions/collectionFormat"
            },
            default: {
              $ref: "#/definitions/default"
            },
            maximum: {
              $ref: "#/definitions/maximum"
            },
            exclusiveMaximum: {
              $ref: "#/definitions/exclusiveMaximum"
            },
            minimum: {
              $ref: "#/definitions/minimum"
            },
            exclusiveMinimum: {
              $ref: "#/definitions/exclusiveMinimum"
            },
            maxLength: {
              $ref: "#/definitions/maxLength"
            },
            minLength: {
              $ref: "#/definitions/minLength"
            },
            pattern: {
              $ref: "#/definitions/pattern"
            },
            maxItems: {
              $ref: "#/definitions/maxItems"
            },
            minItems: {
              $ref: "#/definitions/minItems"
            },
            uniqueItems: {
              $ref: "#/definitions/uniqueItems"
            },
            enum: {
              $ref: "#/definitions/enum"
            },
            multipleOf: {
              $ref: "#/definitions/multipleOf"
            }
          },
          patternProperties: {
            "^x-": {
              $ref: "#/definitions/vendorExtension"
            }
          }
        },
        security: {
          type: "array",
          items: {
            $ref: "#/definitions/securityRequirement"
          },
          uniqueItems: true
        },
        securityRequirement: {
          type: "object",
          additionalProperties: {
            type: "array",
            items: {
              type: "string"
            },
            uniqueItems: true
          }
        },
        xml: {
          type: "object",
          additionalProperties: false,
          properties: {
            name: {
              type: "string"
            },
            namespace: {
              type: "string"
            },
            prefix: {
              type: "string"
            },
            attribute: {
              type: "boolean",
              default: false
            },
            wrapped: {
              type: "boolean",
              default: false
            }
          },
          patternProperties: {
            "^x-": {
              $ref: "#/definitions/vendorExtension"
            }
          }
        },
        tag: {
          type: "object",
          additionalProperties: false,
          required: [
            "name"
          ],
          properties: {
            name: {
              type: "string"
            },
            description: {
              type: "string"
            },
            externalDocs: {
              $ref: "#/definitions/externalDocs"
            }
          },
          patternProperties: {
            "^x-": {
              $ref: "#/definitions/vendorExtension"
            }
          }
        },
        securityDefinitions: {
          type: "object",
          additionalProperties: {
            oneOf: [
              {
                $ref: "#/definitions/basicAuthenticationSecurity"
              },
              {
                $ref: "#/definitions/apiKeySecurity"
              },
              {
                $ref: "#/definitions/oauth2ImplicitSecurity"
              },
              {
                $ref: "#/definitions/oauth2PasswordSecurity"
              },
              {
                $ref: "#/definitions/oauth2ApplicationSecurity"
              },
              {
                $ref: "#/definitions/oauth2AccessCodeSecurity"
              }
            ]
          }
        },
        basicAuthenticationSecurity: {
          type: "object",
          additionalProperties: false,
          required: [
            "type"
          ],
          properties: {
            type: {
              type: "string",
              enum: [
                "basic"
              ]
            },
            description: {
              type: "string"
            }
          },
          patternProperties: {
            "^x-": {
              $ref: "#/definitions/vendorExtension"
            }
          }
        },
        apiKeySecurity: {
          type: "object",
          additionalProperties: false,
          required: [
            "type",
            "name",
            "in"
          ],
          properties: {
            type: {
              type: "string",
              enum: [
                "apiKey"
              ]
            },
            name: {
              type: "string"
            },
            in: {
              type: "string",
              enum: [
                "header",
                "query"
              ]
            },
            description: {
              type: "string"
            }
          },
          patternProperties: {
            "^x-": {
              $ref: "#/definitions/vendorExtension"
            }
          }
        },
        oauth2ImplicitSecurity: {
          type: "object",
          additionalProperties: false,
          required: [
            "type",
            "flow",
            "authorizationUrl"
          ],
          properties: {
            type: {
              type: "string",
              enum: [
                "oauth2"
              ]
            },
            flow: {
              type: "string",
              enum: [
                "implicit"
              ]
            },
            scopes: {
              $ref: "#/definitions/oauth2Scopes"
            },
            authorizationUrl: {
              type: "string",
              format: "uri"
            },
            description: {
              type: "string"
            }
          },
          patternProperties: {
            "^x-": {
              $ref: "#/definitions/vendorExtension"
            }
          }
        },
        oauth2PasswordSecurity: {
          type: "object",
          additionalProperties: false,
          required: [
            "type",
            "flow",
            "tokenUrl"
          ],
          properties: {
            type: {
              type: "string",
              enum: [
                "oauth2"
              ]
            },
            flow: {
              type: "string",
              enum: [
                "password"
              ]
            },
            scopes: {
              $ref: "#/definitions/oauth2Scopes"
            },
            tokenUrl: {
              type: "string",
              format: "uri"
            },
            description: {
              type: "string"
            }
          },
          patternProperties: {
            "^x-": {
              $ref: "#/definitions/vendorExtension"
            }
          }
        },
        oauth2ApplicationSecurity: {
          type: "object",
          additionalProperties: false,
          required: [
            "type",
            "flow",
            "tokenUrl"
          ],
          properties: {
            type: {
              type: "string",
              enum: [
                "oauth2"
              ]
            },
            flow: {
              type: "string",
              enum: [
                "application"
              ]
            },
            scopes: {
              $ref: "#/definitions/oauth2Scopes"
            },
            tokenUrl: {
              type: "string",
              format: "uri"
            },
            description: {
              type: "string"
            }
          },
          patternProperties: {
            "^x-": {
              $ref: "#/definitions/vendorExtension"
            }
          }
        },
        oauth2AccessCodeSecurity: {
          type: "object",
          additionalProperties: false,
          required: [
            "type",
            "flow",
            "authorizationUrl",
            "tokenUrl"
          ],
          properties: {
            type: {
              type: "string",
              enum: [
                "oauth2"
              ]
            },
            flow: {
              type: "string",
              enum: [
                "accessCode"
              ]
            },
            scopes: {
              $ref: "#/definitions/oauth2Scopes"
            },
            authorizationUrl: {
              type: "string",
              format: "uri"
            },
            tokenUrl: {
              type: "string",
              format: "uri"
            },
            description: {
              type: "string"
            }
          },
          patternProperties: {
            "^x-": {
              $ref: "#/definitions/vendorExtension"
            }
          }
        },
        oauth2Scopes: {
          type: "object",
          additionalProperties: {
            type: "string"
          }
        },
        mediaTypeList: {
          type: "array",
          items: {
            $ref: "#/definitions/mimeType"
          },
          uniqueItems: true
        },
        parametersList: {
          type: "array",
          description: "The parameters needed to send a valid API call.",
          additionalItems: false,
          items: {
            oneOf: [
              {
                $ref: "#/definitions/parameter"
              },
              {
                $ref: "#/definitions/jsonReference"
              }
            ]
          },
          uniqueItems: true
        },
        schemesList: {
          type: "array",
          description: "The transfer protocol of the API.",
          items: {
            type: "string",
            enum: [
              "http",
              "https",
              "ws",
              "wss"
            ]
          },
          uniqueItems: true
        },
        collectionFormat: {
          type: "string",
          enum: [
            "csv",
            "ssv",
            "tsv",
            "pipes"
          ],
          default: "csv"
        },
        collectionFormatWithMulti: {
          type: "string",
          enum: [
            "csv",
            "ssv",
            "tsv",
            "pipes",
            "multi"
          ],
          default: "csv"
        },
        title: {
          $ref: "http://json-schema.org/draft-04/schema#/properties/title"
        },
        description: {
          $ref: "http://json-schema.org/draft-04/schema#/properties/description"
        },
        default: {
          $ref: "http://json-schema.org/draft-04/schema#/properties/default"
        },
        multipleOf: {
          $ref: "http://json-schema.org/draft-04/schema#/properties/multipleOf"
        },
        maximum: {
          $ref: "http://json-schema.org/draft-04/schema#/properties/maximum"
        },
        exclusiveMaximum: {
          $ref: "http://json-schema.org/draft-04/schema#/properties/exclusiveMaximum"
        },
        minimum: {
          $ref: "http://json-schema.org/draft-04/schema#/properties/minimum"
        },
        exclusiveMinimum: {
          $ref: "http://json-schema.org/draft-04/schema#/properties/exclusiveMinimum"
        },
        maxLength: {
          $ref: "http://json-schema.org/draft-04/schema#/definitions/positiveInteger"
        },
        minLength: {
          $ref: "http://json-schema.org/draft-04/schema#/definitions/positiveIntegerDefault0"
        },
        pattern: {
          $ref: "http://json-schema.org/draft-04/schema#/properties/pattern"
        },
        maxItems: {
          $ref: "http://json-schema.org/draft-04/schema#/definitions/positiveInteger"
        },
        minItems: {
          $ref: "http://json-schema.org/draft-04/schema#/definitions/positiveIntegerDefault0"
        },
        uniqueItems: {
          $ref: "http://json-schema.org/draft-04/schema#/properties/uniqueItems"
        },
        enum: {
          $ref: "http://json-schema.org/draft-04/schema#/properties/enum"
        },
        jsonReference: {
          type: "object",
          required: [
            "$ref"
          ],
          additionalProperties: false,
          properties: {
            $ref: {
              type: "string"
            }
          }
        }
      }
    };
  }
});

// node_modules/@apidevtools/openapi-schemas/schemas/v3.0/schema.json
var require_schema2 = __commonJS({
  "node_modules/@apidevtools/openapi-schemas/schemas/v3.0/schema.json"(exports, module) {
    module.exports = {
      id: "https://spec.openapis.org/oas/3.0/schema/2019-04-02",
      $schema: "http://json-schema.org/draft-04/schema#",
      description: "Validation schema for OpenAPI Specification 3.0.X.",
      type: "object",
      required: [
        "openapi",
        "info",
        "paths"
      ],
      properties: {
        openapi: {
          type: "string",
          pattern: "^3\\.0\\.\\d(-.+)?$"
        },
        info: {
          $ref: "#/definitions/Info"
        },
        externalDocs: {
          $ref: "#/definitions/ExternalDocumentation"
        },
        servers: {
          type: "array",
          items: {
            $ref: "#/definitions/Server"
          }
        },
        security: {
          type: "array",
          items: {
            $ref: "#/definitions/SecurityRequirement"
          }
        },
        tags: {
          type: "array",
          items: {
            $ref: "#/definitions/Tag"
          },
          uniqueItems: true
        },
        paths: {
          $ref: "#/definitions/Paths"
        },
        components: {
          $ref: "#/definitions/Components"
        }
      },
      patternProperties: {
        "^x-": {}
      },
      additionalProperties: false,
      definitions: {
        Reference: {
          type: "object",
          required: [
            "$ref"
          ],
          patternProperties: {
            "^\\$ref$": {
              type: "string",
              format: "uri-reference"
            }
          }
        },
        Info: {
          type: "object",
          required: [
            "title",
            "version"
          ],
          properties: {
            title: {
              type: "string"
            },
            description: {
              type: "string"
            },
            termsOfService: {
              type: "string",
              format: "uri-reference"
            },
            contact: {
              $ref: "#/definitions/Contact"
            },
            license: {
              $ref: "#/definitions/License"
            },
            version: {
              type: "string"
            }
          },
          patternProperties: {
            "^x-": {}
          },
          additionalProperties: false
        },
        Contact: {
          type: "object",
          properties: {
            name: {
              type: "string"
            },
            url: {
              type: "string",
              format: "uri-reference"
            },
            email: {
              type: "string",
              format: "email"
            }
          },
          patternProperties: {
            "^x-": {}
          },
          additionalProperties: false
        },
        License: {
          type: "object",
          required: [
            "name"
          ],
          properties: {
            name: {
              type: "string"
            },
            url: {
              type: "string",
              format: "uri-reference"
            }
          },
          patternProperties: {
            "^x-": {}
          },
          additionalProperties: false
        },
        Server: {
          type: "object",
          required: [
            "url"
          ],
          properties: {
            url: {
              type: "string"
            },
            description: {
              type: "string"
            },
            variables: {
              type: "object",
              additionalProperties: {
                $ref: "#/definitions/ServerVariable"
              }
            }
          },
          patternProperties: {
            "^x-": {}
          },
          additionalProperties: false
        },
        ServerVariable: {
          type: "object",
          required: [
            "default"
          ],
          properties: {
            enum: {
              type: "array",
              items: {
                type: "string"
              }
            },
            default: {
              type: "string"
            },
            description: {
              type: "string"
            }
          },
          patternProperties: {
            "^x-": {}
          },
          additionalProperties: false
        },
        Components: {
          type: "object",
          properties: {
            schemas: {
              type: "object",
              patternProperties: {
                "^[a-zA-Z0-9\\.\\-_]+$": {
                  oneOf: [
                    {
                      $ref: "#/definitions/Schema"
                    },
                    {
                      $ref: "#/definitions/Reference"
                    }
                  ]
                }
              }
            },
            responses: {
              type: "object",
              patternProperties: {
                "^[a-zA-Z0-9\\.\\-_]+$": {
                  oneOf: [
                    {
                      $ref: "#/definitions/Reference"
                    },
                    {
                      $ref: "#/definitions/Response"
                    }
                  ]
                }
              }
            },
            parameters: {
              type: "object",
              patternProperties: {
                "^[a-zA-Z0-9\\.\\-_]+$": {
                  oneOf: [
                    {
                      $ref: "#/definitions/Reference"
                    },
                    {
                      $ref: "#/definitions/Parameter"
                    }
                  ]
                }
              }
            },
            examples: {
              type: "object",
              patternProperties: {
                "^[a-zA-Z0-9\\.\\-_]+$": {
                  oneOf: [
                    {
                      $ref: "#/definitions/Reference"
                    },
                    {
                      $ref: "#/definitions/Example"
                    }
                  ]
                }
              }
            },
            requestBodies: {
              type: "object",
              patternProperties: {
                "^[a-zA-Z0-9\\.\\-_]+$": {
                  oneOf: [
                    {
                      $ref: "#/definitions/Reference"
                    },
                    {
                      $ref: "#/definitions/RequestBody"
                    }
                  ]
                }
              }
            },
            headers: {
              type: "object",
              patternProperties: {
                "^[a-zA-Z0-9\\.\\-_]+$": {
                  oneOf: [
                    {
                      $ref: "#/definitions/Reference"
                    },
                    {
                      $ref: "#/definitions/Header"
                    }
                  ]
                }
              }
            },
            securitySchemes: {
              type: "object",
              patternProperties: {
                "^[a-zA-Z0-9\\.\\-_]+$": {
                  oneOf: [
                    {
                      $ref: "#/definitions/Reference"
                    },
                    {
                      $ref: "#/definitions/SecurityScheme"
                    }
                  ]
                }
              }
            },
            links: {
              type: "object",
              patternProperties: {
                "^[a-zA-Z0-9\\.\\-_]+$": {
                  oneOf: [
                    {
                      $ref: "#/definitions/Reference"
                    },
                    {
                      $ref: "#/definitions/Link"
                    }
                  ]
                }
              }
            },
            callbacks: {
              type: "object",
              patternProperties: {
                "^[a-zA-Z0-9\\.\\-_]+$": {
                  oneOf: [
                    {
                      $ref: "#/definitions/Reference"
                    },
                    {
                      $ref: "#/definitions/Callback"
                    }
                  ]
                }
              }
            }
          },
          patternProperties: {
            "^x-": {}
          },
          additionalProperties: false
        },
        Schema: {
          type: "object",
          properties: {
            title: {
              type: "string"
            },
            multipleOf: {
              type: "number",
              minimum: 0,
              exclusiveMinimum: true
            },
            maximum: {
              type: "number"
            },
            exclusiveMaximum: {
              type: "boolean",
              default: false
            },
            minimum: {
              type: "number"
            },
            exclusiveMinimum: {
              type: "boolean",
              default: false
            },
            maxLength: {
              type: "integer",
              minimum: 0
            },
            minLength: {
              type: "integer",
              minimum: 0,
              default: 0
            },
            pattern: {
              type: "string",
              format: "regex"
            },
            maxItems: {
              type: "integer",
              minimum: 0
            },
            minItems: {
              type: "integer",
              minimum: 0,
              default: 0
            },
            uniqueItems: {
              type: "boolean",
              default: false
            },
            maxProperties: {
              type: "integer",
              minimum: 0
            },
            minProperties: {
              type: "integer",
              minimum: 0,
              default: 0
            },
            required: {
              type: "array",
              items: {
                type: "string"
              },
              minItems: 1,
              uniqueItems: true
            },
            enum: {
              type: "array",
              items: {},
              minItems: 1,
              uniqueItems: false
            },
            type: {
              type: "string",
              enum: [
                "array",
                "boolean",
                "integer",
                "number",
                "object",
                "string"
              ]
            },
            not: {
              oneOf: [
                {
                  $ref: "#/definitions/Schema"
                },
                {
                  $ref: "#/definitions/Reference"
                }
              ]
            },
            allOf: {
              type: "array",
              items: {
                oneOf: [
                  {
                    $ref: "#/definitions/Schema"
                  },
                  {
                    $ref: "#/definitions/Reference"
                  }
                ]
              }
            },
            oneOf: {
              type: "array",
              items: {
                oneOf: [
                  {
                    $ref: "#/definitions/Schema"
                  },
                  {
                    $ref: "#/definitions/Reference"
                  }
                ]
              }
            },
            anyOf: {
              type: "array",
              items: {
                oneOf: [
                  {
                    $ref: "#/definitions/Schema"
                  },
                  {
                    $ref: "#/definitions/Reference"
                  }
                ]
              }
            },
            items: {
              oneOf: [
                {
                  $ref: "#/definitions/Schema"
                },
                {
                  $ref: "#/definitions/Reference"
                }
              ]
            },
            properties: {
              type: "object",
              additionalProperties: {
                oneOf: [
                  {
                    $ref: "#/definitions/Schema"
                  },
                  {
                    $ref: "#/definitions/Reference"
                  }
                ]
              }
            },
            additionalProperties: {
              oneOf: [
                {
                  $ref: "#/definitions/Schema"
                },
                {
                  $ref: "#/definitions/Reference"
                },
                {
                  type: "boolean"
                }
              ],
              default: true
            },
            description: {
              type: "string"
            },
            format: {
              type: "string"
            },
            default: {},
            nullable: {
              type: "boolean",
              default: false
            },
            discriminator: {
              $ref: "#/definitions/Discriminator"
            },
            readOnly: {
              type: "boolean",
              default: false
            },
            writeOnly: {
              type: "boolean",
              default: false
            },
            example: {},
            externalDocs: {
              $ref: "#/definitions/ExternalDocumentation"
            },
            deprecated: {
              type: "boolean",
              default: false
            },
            xml: {
              $ref: "#/definitions/XML"
            }
          },
          patternProperties: {
            "^x-": {}
          },
          additionalProperties: false
        },
        Discriminator: {
          type: "object",
          required: [
            "propertyName"
          ],
          properties: {
            propertyName: {
              type: "string"
            },
            mapping: {
              type: "object",
              additionalProperties: {
                type: "string"
              }
            }
          }
        },
        XML: {
          type: "object",
          properties: {
            name: {
              type: "string"
            },
            namespace: {
              type: "string",
              format: "uri"
            },
            prefix: {
              type: "string"
            },
            attribute: {
              type: "boolean",
              default: false
            },
            wrapped: {
              type: "boolean",
              default: false
            }
          },
          patternProperties: {
            "^x-": {}
          },
          additionalProperties: false
        },
        Response: {
          type: "object",
          required: [
            "description"
          ],
          properties: {
            description: {
              type: "string"
            },
            headers: {
              type: "object",
              additionalProperties: {
                oneOf: [
                  {
                    $ref: "#/definitions/Header"
                  },
                  {
                    $ref: "#/definitions/Reference"
                  }
                ]
              }
            },
            content: {
              type: "object",
              additionalProperties: {
                $ref: "#/definitions/MediaType"
              }
            },
            links: {
              type: "object",
              additionalProperties: {
                oneOf: [
                  {
                    $ref: "#/definitions/Link"
                  },
                  {
                    $ref: "#/definitions/Reference"
                  }
                ]
              }
            }
          },
          patternProperties: {
            "^x-": {}
          },
          additionalProperties: false
        },
        MediaType: {
          type: "object",
          properties: {
            schema: {
              oneOf: [
                {
                  $ref: "#/definitions/Schema"
                },
                {
                  $ref: "#/definitions/Reference"
                }
              ]
            },
            example: {},
            examples: {
              type: "object",
              additionalProperties: {
                oneOf: [
                  {
                    $ref: "#/definitions/Example"
                  },
                  {
                    $ref: "#/definitions/Reference"
                  }
                ]
              }
            },
            encoding: {
              type: "object",
              additionalProperties: {
                $ref: "#/definitions/Encoding"
              }
            }
          },
          patternProperties: {
            "^x-": {}
          },
          additionalProperties: false,
          allOf: [
            {
              $ref: "#/definitions/ExampleXORExamples"
            }
          ]
        },
        Example: {
          type: "object",
          properties: {
            summary: {
              type: "string"
            },
            description: {
              type: "string"
            },
            value: {},
            externalValue: {
              type: "string",
              format: "uri-reference"
            }
          },
          patternProperties: {
            "^x-": {}
          },
          additionalProperties: false
        },
        Header: {
          type: "object",
          properties: {
            description: {
              type: "string"
            },
            required: {
              type: "boolean",
              default: false
            },
            deprecated: {
              type: "boolean",
              default: false
            },
            allowEmptyValue: {
              type: "boolean",
              default: false
            },
            style: {
              type: "string",
              enum: [
                "simple"
              ],
              default: "simple"
            },
            explode: {
              type: "boolean"
            },
            allowReserved: {
              type: "boolean",
              default: false
            },
            schema: {
              oneOf: [
                {
                  $ref: "#/definitions/Schema"
                },
                {
                  $ref: "#/definitions/Reference"
                }
              ]
            },
            content: {
              type: "object",
              additionalProperties: {
                $ref: "#/definitions/MediaType"
              },
              minProperties: 1,
              maxProperties: 1
            },
            example: {},
            examples: {
              type: "object",
              additionalProperties: {
                oneOf: [
                  {
                    $ref: "#/definitions/Example"
                  },
                  {
                    $ref: "#/definitions/Reference"
                  }
                ]
              }
            }
          },
          patternProperties: {
            "^x-": {}
          },
          additionalProperties: false,
          allOf: [
            {
              $ref: "#/definitions/ExampleXORExamples"
            },
            {
              $ref: "#/definitions/SchemaXORContent"
            }
          ]
        },
        Paths: {
          type: "object",
          patternProperties: {
            "^\\/": {
              $ref: "#/definitions/PathItem"
            },
            "^x-": {}
          },
          additionalProperties: false
        },
        PathItem: {
          type: "object",
          properties: {
            $ref: {
              type: "string"
            },
            summary: {
              type: "string"
            },
            description: {
              type: "string"
            },
            servers: {
              type: "array",
              items: {
                $ref: "#/definitions/Server"
              }
            },
            parameters: {
              type: "array",
              items: {
                oneOf: [
                  {
                    $ref: "#/definitions/Parameter"
                  },
                  {
                    $ref: "#/definitions/Reference"
                  }
                ]
              },
              uniqueItems: true
            }
          },
          patternProperties: {
            "^(get|put|post|delete|options|head|patch|trace)$": {
              $ref: "#/definitions/Operation"
            },
            "^x-": {}
          },
          additionalProperties: false
        },
        Operation: {
          type: "object",
          required: [
            "responses"
          ],
          properties: {
            tags: {
              type: "array",
              items: {
                type: "string"
              }
            },
            summary: {
              type: "string"
            },
            description: {
              type: "string"
            },
            externalDocs: {
              $ref: "#/definitions/ExternalDocumentation"
            },
            operationId: {
              type: "string"
            },
            parameters: {
              type: "array",
              items: {
                oneOf: [
                  {
                    $ref: "#/definitions/Parameter"
                  },
                  {
                    $ref: "#/definitions/Reference"
                  }
                ]
              },
              uniqueItems: true
            },
            requestBody: {
              oneOf: [
                {
                  $ref: "#/definitions/RequestBody"
                },
                {
                  $ref: "#/definitions/Reference"
                }
              ]
            },
            responses: {
              $ref: "#/definitions/Responses"
            },
            callbacks: {
              type: "object",
              additionalProperties: {
                oneOf: [
                  {
                    $ref: "#/definitions/Callback"
                  },
                  {
                    $ref: "#/definitions/Reference"
                  }
                ]
              }
            },
            deprecated: {
              type: "boolean",
              default: false
            },
            security: {
              type: "array",
              items: {
                $ref: "#/definitions/SecurityRequirement"
              }
            },
            servers: {
              type: "array",
              items: {
                $ref: "#/definitions/Server"
              }
            }
          },
          patternProperties: {
            "^x-": {}
          },
          additionalProperties: false
        },
        Responses: {
          type: "object",
          properties: {
            default: {
              oneOf: [
                {
                  $ref: "#/definitions/Response"
                },
                {
                  $ref: "#/definitions/Reference"
                }
              ]
            }
          },
          patternProperties: {
            "^[1-5](?:\\d{2}|XX)$": {
              oneOf: [
                {
                  $ref: "#/definitions/Response"
                },
                {
                  $ref: "#/definitions/Reference"
                }
              ]
            },
            "^x-": {}
          },
          minProperties: 1,
          additionalProperties: false
        },
        SecurityRequirement: {
          type: "object",
          additionalProperties: {
            type: "array",
            items: {
              type: "string"
            }
          }
        },
        Tag: {
          type: "object",
          required: [
            "name"
          ],
          properties: {
            name: {
              type: "string"
            },
            description: {
              type: "string"
            },
            externalDocs: {
              $ref: "#/definitions/ExternalDocumentation"
            }
          },
          patternProperties: {
            "^x-": {}
          },
          additionalProperties: false
        },
        ExternalDocumentation: {
          type: "object",
          required: [
            "url"
          ],
          properties: {
            description: {
              type: "string"
            },
            url: {
              type: "string",
              format: "uri-reference"
            }
          },
          patternProperties: {
            "^x-": {}
          },
          additionalProperties: false
        },
        ExampleXORExamples: {
          description: "Example and examples are mutually exclusive",
          not: {
            required: [
              "example",
              "examples"
            ]
          }
        },
        SchemaXORContent: {
          description: "Schema and content are mutually exclusive, at least one is required",
          not: {
            required: [
              "schema",
              "content"
            ]
          },
          oneOf: [
            {
              required: [
                "schema"
              ]
            },
            {
              required: [
                "content"
              ],
              description: "Some properties are not allowed if content is present",
              allOf: [
                {
                  not: {
                    required: [
                      "style"
                    ]
                  }
                },
                {
                  not: {
                    required: [
                      "explode"
                    ]
                  }
                },
                {
                  not: {
                    required: [
                      "allowReserved"
                    ]
                  }
                },
                {
                  not: {
                    required: [
                      "example"
                    ]
                  }
                },
                {
                  not: {
                    required: [
                      "examples"
                    ]
                  }
                }
              ]
            }
          ]
        },
        Parameter: {
          type: "object",
          properties: {
            name: {
              type: "string"
            },
            in: {
              type: "string"
            },
            description: {
              type: "string"
            },
            required: {
              type: "boolean",
              default: false
            },
            deprecated: {
              type: "boolean",
              default: false
            },
            allowEmptyValue: {
              type: "boolean",
              default: false
            },
            style: {
              type: "string"
            },
            explode: {
              type: "boolean"
            },
            allowReserved: {
              type: "boolean",
              default: false
            },
            schema: {
              oneOf: [
                {
                  $ref: "#/definitions/Schema"
                },
                {
                  $ref: "#/definitions/Reference"
                }
              ]
            },
            content: {
              type: "object",
              additionalProperties: {
                $ref: "#/definitions/MediaType"
              },
              minProperties: 1,
              maxProperties: 1
            },
            example: {},
            examples: {
              type: "object",
              additionalProperties: {
                oneOf: [
                  {
                    $ref: "#/definitions/Example"
                  },
                  {
                    $ref: "#/definitions/Reference"
                  }
                ]
              }
            }
          },
          patternProperties: {
            "^x-": {}
          },
          additionalProperties: false,
          required: [
            "name",
            "in"
          ],
          allOf: [
            {
              $ref: "#/definitions/ExampleXORExamples"
            },
            {
              $ref: "#/definitions/SchemaXORContent"
            },
            {
              $ref: "#/definitions/ParameterLocation"
            }
          ]
        },
        ParameterLocation: {
          description: "Parameter location",
          oneOf: [
            {
              description: "Parameter in path",
              required: [
                "required"
              ],
              properties: {
                in: {
                  enum: [
                    "path"
                  ]
                },
                style: {
                  enum: [
                    "matrix",
                    "label",
                    "simple"
                  ],
                  default: "simple"
                },
                required: {
                  enum: [
                    true
                  ]
                }
              }
            },
            {
              description: "Parameter in query",
              properties: {
                in: {
                  enum: [
                    "query"
                  ]
                },
                style: {
                  enum: [
                    "form",
                    "spaceDelimited",
                    "pipeDelimited",
                    "deepObject"
                  ],
                  default: "form"
                }
              }
            },
            {
              description: "Parameter in header",
              properties: {
                in: {
                  enum: [
                    "header"
                  ]
                },
                style: {
                  enum: [
                    "simple"
                  ],
                  default: "simple"
                }
              }
            },
            {
              description: "Parameter in cookie",
              properties: {
                in: {
                  enum: [
                    "cookie"
                  ]
                },
                style: {
                  enum: [
                    "form"
                  ],
                  default: "form"
                }
              }
            }
          ]
        },
        RequestBody: {
          type: "object",
          required: [
            "content"
          ],
          properties: {
            description: {
              type: "string"
            },
            content: {
              type: "object",
              additionalProperties: {
                $ref: "#/definitions/MediaType"
              }
            },
            required: {
              type: "boolean",
              default: false
            }
          },
          patternProperties: {
            "^x-": {}
          },
          additionalProperties: false
        },
        SecurityScheme: {
          oneOf: [
            {
              $ref: "#/definitions/APIKeySecurityScheme"
            },
            {
              $ref: "#/definitions/HTTPSecurityScheme"
            },
            {
              $ref: "#/definitions/OAuth2SecurityScheme"
            },
            {
              $ref: "#/definitions/OpenIdConnectSecurityScheme"
            }
          ]
        },
        APIKeySecurityScheme: {
          type: "object",
          required: [
            "type",
            "name",
            "in"
          ],
          properties: {
            type: {
              type: "string",
              enum: [
                "apiKey"
              ]
            },
            name: {
              type: "string"
            },
            in: {
              type: "string",
              enum: [
                "header",
                "query",
                "cookie"
              ]
            },
            description: {
              type: "string"
            }
          },
          patternProperties: {
            "^x-": {}
          },
          additionalProperties: false
        },
        HTTPSecurityScheme: {
          type: "object",
          required: [
            "scheme",
            "type"
          ],
          properties: {
            scheme: {
              type: "string"
            },
            bearerFormat: {
              type: "string"
            },
            description: {
              type: "string"
            },
            type: {
              type: "string",
              enum: [
                "http"
              ]
            }
          },
          patternProperties: {
            "^x-": {}
          },
          additionalProperties: false,
          oneOf: [
            {
              description: "Bearer",
              properties: {
                scheme: {
                  enum: [
                    "bearer"
                  ]
                }
              }
            },
            {
              description: "Non Bearer",
              not: {
                required: [
                  "bearerFormat"
                ]
              },
              properties: {
                scheme: {
                  not: {
                    enum: [
                      "bearer"
                    ]
                  }
                }
              }
            }
          ]
        },
        OAuth2SecurityScheme: {
          type: "object",
          required: [
            "type",
            "flows"
          ],
          properties: {
            type: {
              type: "string",
              enum: [
                "oauth2"
              ]
            },
            flows: {
              $ref: "#/definitions/OAuthFlows"
            },
            description: {
              type: "string"
            }
          },
          patternProperties: {
            "^x-": {}
          },
          additionalProperties: false
        },
        OpenIdConnectSecurityScheme: {
          type: "object",
          required: [
            "type",
            "openIdConnectUrl"
          ],
          properties: {
            type: {
              type: "string",
              enum: [
                "openIdConnect"
              ]
            },
            openIdConnectUrl: {
              type: "string",
              format: "uri-reference"
            },
            description: {
              type: "string"
            }
          },
          patternProperties: {
            "^x-": {}
          },
          additionalProperties: false
        },
        OAuthFlows: {
          type: "object",
          properties: {
            implicit: {
              $ref: "#/definitions/ImplicitOAuthFlow"
            },
            password: {
              $ref: "#/definitions/PasswordOAuthFlow"
            },
            clientCredentials: {
              $ref: "#/definitions/ClientCredentialsFlow"
            },
            authorizationCode: {
              $ref: "#/definitions/AuthorizationCodeOAuthFlow"
            }
          },
          patternProperties: {
            "^x-": {}
          },
          additionalProperties: false
        },
        ImplicitOAuthFlow: {
          type: "object",
          required: [
            "authorizationUrl",
            "scopes"
          ],
          properties: {
            authorizationUrl: {
              type: "string",
              format: "uri-reference"
            },
            refreshUrl: {
              type: "string",
              format: "uri-reference"
            },
            scopes: {
              type: "object",
              additionalProperties: {
                type: "string"
              }
            }
          },
          patternProperties: {
            "^x-": {}
          },
          additionalProperties: false
        },
        PasswordOAuthFlow: {
          type: "object",
          required: [
            "tokenUrl"
          ],
          properties: {
            tokenUrl: {
              type: "string",
              format: "uri-reference"
            },
            refreshUrl: {
              type: "string",
              format: "uri-reference"
            },
            scopes: {
              type: "object",
              additionalProperties: {
                type: "string"
              }
            }
          },
          patternProperties: {
            "^x-": {}
          },
          additionalProperties: false
        },
        ClientCredentialsFlow: {
          type: "object",
          required: [
            "tokenUrl"
          ],
          properties: {
            tokenUrl: {
              type: "string",
              format: "uri-reference"
            },
            refreshUrl: {
              type: "string",
              format: "uri-reference"
            },
            scopes: {
              type: "object",
              additionalProperties: {
                type: "string"
              }
            }
          },
          patternProperties: {
            "^x-": {}
          },
          additionalProperties: false
        },
        AuthorizationCodeOAuthFlow: {
          type: "object",
          required: [
            "authorizationUrl",
            "tokenUrl"
          ],
          properties: {
            authorizationUrl: {
              type: "string",
              format: "uri-reference"
            },
            tokenUrl: {
              type: "string",
              format: "uri-reference"
            },
            refreshUrl: {
              type: "string",
              format: "uri-reference"
            },
            scopes: {
              type: "object",
              additionalProperties: {
                type: "string"
              }
            }
          },
          patternProperties: {
            "^x-": {}
          },
          additionalProperties: false
        },
        Link: {
          type: "object",
          properties: {
            operationId: {
              type: "string"
            },
            operationRef: {
              type: "string",
              format: "uri-reference"
            },
            parameters: {
              type: "object",
              additionalProperties: {}
            },
            requestBody: {},
            description: {
              type: "string"
            },
            server: {
              $ref: "#/definitions/Server"
            }
          },
          patternProperties: {
            "^x-": {}
          },
          additionalProperties: false,
          not: {
            description: "Operation Id and Operation Ref are mutually exclusive",
            required: [
              "operationId",
              "operationRef"
            ]
          }
        },
        Callback: {
          type: "object",
          additionalProperties: {
            $ref: "#/definitions/PathItem"
          },
          patternProperties: {
            "^x-": {}
          }
        },
        Encoding: {
          type: "object",
          properties: {
            contentType: {
              type: "string"
            },
            headers: {
              type: "object",
              additionalProperties: {
                $ref: "#/definitions/Header"
              }
            },
            style: {
              type: "string",
              enum: [
                "form",
                "spaceDelimited",
                "pipeDelimited",
                "deepObject"
              ]
            },
            explode: {
              type: "boolean"
            },
            allowReserved: {
              type: "boolean",
              default: false
            }
          },
          additionalProperties: false
        }
      }
    };
  }
});

// node_modules/@apidevtools/openapi-schemas/schemas/v3.1/schema.json
var require_schema3 = __commonJS({
  "node_modules/@apidevtools/openapi-schemas/schemas/v3.1/schema.json"(exports, module) {
    module.exports = {
      $id: "https://spec.openapis.org/oas/3.1/schema/2021-04-15",
      $schema: "https://json-schema.org/draft/2020-12/schema",
      type: "object",
      properties: {
        openapi: {
          type: "string",
          pattern: "^3\\.1\\.\\d+(-.+)?$"
        },
        info: {
          $ref: "#/$defs/info"
        },
        jsonSchemaDialect: {
          $ref: "#/$defs/uri",
          default: "https://spec.openapis.org/oas/3.1/dialect/base"
        },
        servers: {
          type: "array",
          items: {
            $ref: "#/$defs/server"
          }
        },
        paths: {
          $ref: "#/$defs/paths"
        },
        webhooks: {
          type: "object",
          additionalProperties: {
            $ref: "#/$defs/path-item-or-reference"
          }
        },
        components: {
          $ref: "#/$defs/components"
        },
        security: {
          type: "array",
          items: {
            $ref: "#/$defs/security-requirement"
          }
        },
        tags: {
          type: "array",
          items: {
            $ref: "#/$defs/tag"
          }
        },
        externalDocs: {
          $ref: "#/$defs/external-documentation"
        }
      },
      required: [
        "openapi",
        "info"
      ],
      anyOf: [
        {
          required: [
            "paths"
          ]
        },
        {
          required: [
            "components"
          ]
        },
        {
          required: [
            "webhooks"
          ]
        }
      ],
      $ref: "#/$defs/specification-extensions",
      unevaluatedProperties: false,
      $defs: {
        info: {
          type: "object",
          properties: {
            title: {
              type: "string"
            },
            summary: {
              type: "string"
            },
            description: {
              type: "string"
            },
            termsOfService: {
              type: "string"
            },
            contact: {
              $ref: "#/$defs/contact"
            },
            license: {
              $ref: "#/$defs/license"
            },
            version: {
              type: "string"
            }
          },
          required: [
            "title",
            "version"
          ],
          $ref: "#/$defs/specification-extensions",
          unevaluatedProperties: false
        },
        contact: {
          type: "object",
          properties: {
            name: {
              type: "string"
            },
            url: {
              type: "string"
            },
            email: {
              type: "string"
            }
          },
          $ref: "#/$defs/specification-extensions",
          unevaluatedProperties: false
        },
        license: {
          type: "object",
          properties: {
            name: {
              type: "string"
            },
            identifier: {
              type: "string"
            },
            url: {
              $ref: "#/$defs/uri"
            }
          },
          required: [
            "name"
          ],
          oneOf: [
            {
              required: [
                "identifier"
              ]
            },
            {
              required: [
                "url"
              ]
            }
          ],
          $ref: "#/$defs/specification-extensions",
          unevaluatedProperties: false
        },
        server: {
          type: "object",
          properties: {
            url: {
              $ref: "#/$defs/uri"
            },
            description: {
              type: "string"
            },
            variables: {
              type: "object",
              additionalProperties: {
                $ref: "#/$defs/server-variable"
              }
            }
          },
          required: [
            "url"
          ],
          $ref: "#/$defs/specification-extensions",
          unevaluatedProperties: false
        },
        "server-variable": {
          type: "object",
          properties: {
            enum: {
              type: "array",
              items: {
                type: "string"
              },
              minItems: 1
            },
            default: {
              type: "string"
            },
            descriptions: {
              type: "string"
            }
          },
          required: [
            "default"
          ],
          $ref: "#/$defs/specification-extensions",
          unevaluatedProperties: false
        },
        components: {
          type: "object",
          properties: {
            schemas: {
              type: "object",
              additionalProperties: {
                $dynamicRef: "#meta"
              }
            },
            responses: {
              type: "object",
              additionalProperties: {
                $ref: "#/$defs/response-or-reference"
              }
            },
            parameters: {
              type: "object",
              additionalProperties: {
                $ref: "#/$defs/parameter-or-reference"
              }
            },
            examples: {
              type: "object",
              additionalProperties: {
                $ref: "#/$defs/example-or-reference"
              }
            },
            requestBodies: {
              type: "object",
              additionalProperties: {
                $ref: "#/$defs/request-body-or-reference"
              }
            },
            headers: {
              type: "object",
              additionalProperties: {
                $ref: "#/$defs/header-or-reference"
              }
            },
            securitySchemes: {
              type: "object",
              additionalProperties: {
                $ref: "#/$defs/security-scheme-or-reference"
              }
            },
            links: {
              type: "object",
              additionalProperties: {
                $ref: "#/$defs/link-or-reference"
              }
            },
            callbacks: {
              type: "object",
              additionalProperties: {
                $ref: "#/$defs/callbacks-or-reference"
              }
            },
            pathItems: {
              type: "object",
              additionalProperties: {
                $ref: "#/$defs/path-item-or-reference"
              }
            }
          },
          patternProperties: {
            "^(schemas|responses|parameters|examples|requestBodies|headers|securitySchemes|links|callbacks|pathItems)$": {
              $comment: "Enumerating all of the property names in the regex above is necessary for unevaluatedProperties to work as expected",
              propertyNames: {
                pattern: "^[a-zA-Z0-9._-]+$"
              }
            }
          },
          $ref: "#/$defs/specification-extensions",
          unevaluatedProperties: false
        },
        paths: {
          type: "object",
          patternProperties: {
            "^/": {
              $ref: "#/$defs/path-item"
            }
          },
          $ref: "#/$defs/specification-extensions",
          unevaluatedProperties: false
        },
        "path-item": {
          type: "object",
          properties: {
            summary: {
              type: "string"
            },
            description: {
              type: "string"
            },
            servers: {
              type: "array",
              items: {
                $ref: "#/$defs/server"
              }
            },
            parameters: {
              type: "array",
              items: {
                $ref: "#/$defs/parameter-or-reference"
              }
            }
          },
          patternProperties: {
            "^(get|put|post|delete|options|head|patch|trace)$": {
              $ref: "#/$defs/operation"
            }
          },
          $ref: "#/$defs/specification-extensions",
          unevaluatedProperties: false
        },
        "path-item-or-reference": {
          if: {
            required: [
              "$ref"
            ]
          },
          then: {
            $ref: "#/$defs/reference"
          },
          else: {
            $ref: "#/$defs/path-item"
          }
        },
        operation: {
          type: "object",
          properties: {
            tags: {
              type: "array",
              items: {
                type: "string"
              }
            },
            summary: {
              type: "string"
            },
            description: {
              type: "string"
            },
            externalDocs: {
              $ref: "#/$defs/external-documentation"
            },
            operationId: {
              type: "string"
            },
            parameters: {
              type: "array",
              items: {
                $ref: "#/$defs/parameter-or-reference"
              }
            },
            requestBody: {
              $ref: "#/$defs/request-body-or-reference"
            },
            responses: {
              $ref: "#/$defs/responses"
            },
            callbacks: {
              type: "object",
              additionalProperties: {
                $ref: "#/$defs/callbacks-or-reference"
              }
            },
            deprecated: {
              default: false,
              type: "boolean"
            },
            security: {
              type: "array",
              items: {
                $ref: "#/$defs/security-requirement"
              }
            },
            servers: {
              type: "array",
              items: {
                $ref: "#/$defs/server"
              }
            }
          },
          $ref: "#/$defs/specification-extensions",
          unevaluatedProperties: false
        },
        "external-documentation": {
          type: "object",
          properties: {
            description: {
              type: "string"
            },
            url: {
              $ref: "#/$defs/uri"
            }
          },
          required: [
            "url"
          ],
          $ref: "#/$defs/specification-extensions",
          unevaluatedProperties: false
        },
        parameter: {
          type: "object",
          properties: {
            name: {
              type: "string"
            },
            in: {
              enum: [
                "query",
                "header",
                "path",
                "cookie"
              ]
            },
            description: {
              type: "string"
            },
            required: {
              default: false,
              type: "boolean"
            },
            deprecated: {
              default: false,
              type: "boolean"
            },
            allowEmptyValue: {
              default: false,
              type: "boolean"
            },
            schema: {
              $dynamicRef: "#meta"
            },
            content: {
              $ref: "#/$defs/content"
            }
          },
          required: [
            "in"
          ],
          oneOf: [
            {
              required: [
                "schema"
              ]
            },
            {
              required: [
                "content"
              ]
            }
          ],
          dependentSchemas: {
            schema: {
              properties: {
                style: {
                  type: "string"
                },
                explode: {
                  type: "boolean"
                },
                allowReserved: {
                  default: false,
                  type: "boolean"
                }
              },
              allOf: [
                {
                  $ref: "#/$defs/examples"
                },
                {
                  $ref: "#/$defs/parameter/dependentSchemas/schema/$defs/styles-for-path"
                },
                {
                  $ref: "#/$defs/parameter/dependentSchemas/schema/$defs/styles-for-header"
                },
                {
                  $ref: "#/$defs/parameter/dependentSchemas/schema/$defs/styles-for-query"
                },
                {
                  $ref: "#/$defs/parameter/dependentSchemas/schema/$defs/styles-for-cookie"
                },
                {
                  $ref: "#/$defs/parameter/dependentSchemas/schema/$defs/styles-for-form"
                }
              ],
              $defs: {
                "styles-for-path": {
                  if: {
                    properties: {
                      in: {
                        const: "path"
                      }
                    },
                    required: [
                      "in"
                    ]
                  },
                  then: {
                    properties: {
                      style: {
                        default: "simple",
                        enum: [
                          "matrix",
                          "label",
                          "simple"
                        ]
                      },
                      required: {
                        const: true
                      }
                    },
                    required: [
                      "required"
                    ]
                  }
                },
                "styles-for-header": {
                  if: {
                    properties: {
                      in: {
                        const: "header"
                      }
                    },
                    required: [
                      "in"
                    ]
                  },
                  then: {
                    properties: {
                      style: {
                        default: "simple",
                        enum: [
                          "simple"
                        ]
                      }
                    }
                  }
                },
                "styles-for-query": {
                  if: {
                    properties: {
                      in: {
                        const: "query"
                      }
                    },
                    required: [
                      "in"
                    ]
                  },
                  then: {
                    properties: {
                      style: {
                        default: "form",
                        enum: [
                          "form",
                          "spaceDelimited",
                          "pipeDelimited",
                          "deepObject"
                        ]
                      }
                    }
                  }
                },
                "styles-for-cookie": {
                  if: {
                    properties: {
                      in: {
                        const: "cookie"
                      }
                    },
                    required: [
                      "in"
                    ]
                  },
                  then: {
                    properties: {
                      style: {
                        default: "form",
                        enum: [
                          "form"
                        ]
                      }
                    }
                  }
                },
                "styles-for-form": {
                  if: {
                    properties: {
                      style: {
                        const: "form"
                      }
                    },
                    required: [
                      "style"
                    ]
                  },
                  then: {
                    properties: {
                      explode: {
                        default: true
                      }
                    }
                  },
                  else: {
                    properties: {
                      explode: {
                        default: false
                      }
                    }
                  }
                }
              }
            }
          },
          $ref: "#/$defs/specification-extensions",
          unevaluatedProperties: false
        },
        "parameter-or-reference": {
          if: {
            required: [
              "$ref"
            ]
          },
          then: {
            $ref: "#/$defs/reference"
          },
          else: {
            $ref: "#/$defs/parameter"
          }
        },
        "request-body": {
          type: "object",
          properties: {
            description: {
              type: "string"
            },
            content: {
              $ref: "#/$defs/content"
            },
            required: {
              default: false,
              type: "boolean"
            }
          },
          required: [
            "content"
          ],
          $ref: "#/$defs/specification-extensions",
          unevaluatedProperties: false
        },
        "request-body-or-reference": {
          if: {
            required: [
              "$ref"
            ]
          },
          then: {
            $ref: "#/$defs/reference"
          },
          else: {
            $ref: "#/$defs/request-body"
          }
        },
        content: {
          type: "object",
          additionalProperties: {
            $ref: "#/$defs/media-type"
          },
          propertyNames: {
            format: "media-range"
          }
        },
        "media-type": {
          type: "object",
          properties: {
            schema: {
              $dynamicRef: "#meta"
            },
            encoding: {
              type: "object",
              additionalProperties: {
                $ref: "#/$defs/encoding"
              }
            }
          },
          allOf: [
            {
              $ref: "#/$defs/specification-extensions"
            },
            {
              $ref: "#/$defs/examples"
            }
          ],
          unevaluatedProperties: false
        },
        encoding: {
          type: "object",
          properties: {
            contentType: {
              type: "string",
              format: "media-range"
            },
            headers: {
              type: "object",
              additionalProperties: {
                $ref: "#/$defs/header-or-reference"
              }
            },
            style: {
              default: "form",
              enum: [
                "form",
                "spaceDelimited",
                "pipeDelimited",
                "deepObject"
              ]
            },
            explode: {
              type: "boolean"
            },
            allowReserved: {
              default: false,
              type: "boolean"
            }
          },
          allOf: [
            {
              $ref: "#/$defs/specification-extensions"
            },
            {
              $ref: "#/$defs/encoding/$defs/explode-default"
            }
          ],
          unevaluatedProperties: false,
          $defs: {
            "explode-default": {
              if: {
                properties: {
                  style: {
                    const: "form"
                  }
                },
                required: [
                  "style"
                ]
              },
              then: {
                properties: {
                  explode: {
                    default: true
                  }
                }
              },
              else: {
                properties: {
                  explode: {
                    default: false
                  }
                }
              }
            }
          }
        },
        responses: {
          type: "object",
          properties: {
            default: {
              $ref: "#/$defs/response-or-reference"
            }
          },
          patternProperties: {
            "^[1-5][0-9X]{2}$": {
              $ref: "#/$defs/response-or-reference"
            }
          },
          $ref: "#/$defs/specification-extensions",
          unevaluatedProperties: false
        },
        response: {
          type: "object",
          properties: {
            description: {
              type: "string"
            },
            headers: {
              type: "object",
              additionalProperties: {
                $ref: "#/$defs/header-or-reference"
              }
            },
            content: {
              $ref: "#/$defs/content"
            },
            links: {
              type: "object",
              additionalProperties: {
                $ref: "#/$defs/link-or-reference"
              }
            }
          },
          required: [
            "description"
          ],
          $ref: "#/$defs/specification-extensions",
          unevaluatedProperties: false
        },
        "response-or-reference": {
          if: {
            required: [
              "$ref"
            ]
          },
          then: {
            $ref: "#/$defs/reference"
          },
          else: {
            $ref: "#/$defs/response"
          }
        },
        callbacks: {
          type: "object",
          $ref: "#/$defs/specification-extensions",
          additionalProperties: {
            $ref: "#/$defs/path-item-or-reference"
          }
        },
        "callbacks-or-reference": {
          if: {
            required: [
              "$ref"
            ]
          },
          then: {
            $ref: "#/$defs/reference"
          },
          else: {
            $ref: "#/$defs/callbacks"
          }
        },
        example: {
          type: "object",
          properties: {
            summary: {
              type: "string"
            },
            description: {
              type: "string"
            },
            value: true,
            externalValue: {
              $ref: "#/$defs/uri"
            }
          },
          $ref: "#/$defs/specification-extensions",
          unevaluatedProperties: false
        },
        "example-or-reference": {
          if: {
            required: [
              "$ref"
            ]
          },
          then: {
            $ref: "#/$defs/reference"
          },
          else: {
            $ref: "#/$defs/example"
          }
        },
        link: {
          type: "object",
          properties: {
            operationRef: {
              $ref: "#/$defs/uri"
            },
            operationId: true,
            parameters: {
              $ref: "#/$defs/map-of-strings"
            },
            requestBody: true,
            description: {
              type: "string"
            },
            body: {
              $ref: "#/$defs/server"
            }
          },
          oneOf: [
            {
              required: [
                "operationRef"
              ]
            },
            {
              required: [
                "operationId"
              ]
            }
          ],
          $ref: "#/$defs/specification-extensions",
          unevaluatedProperties: false
        },
        "link-or-reference": {
          if: {
            required: [
              "$ref"
            ]
          },
          then: {
            $ref: "#/$defs/reference"
          },
          else: {
            $ref: "#/$defs/link"
          }
        },
        header: {
          type: "object",
          properties: {
            description: {
              type: "string"
            },
            required: {
              default: false,
              type: "boolean"
            },
            deprecated: {
              default: false,
              type: "boolean"
            },
            allowEmptyValue: {
              default: false,
              type: "boolean"
            }
          },
          dependentSchemas: {
            schema: {
              properties: {
                style: {
                  default: "simple",
                  enum: [
                    "simple"
                  ]
                },
                explode: {
                  default: false,
                  type: "boolean"
                },
                allowReserved: {
                  default: false,
                  type: "boolean"
                },
                schema: {
                  $dynamicRef: "#meta"
                }
              },
              $ref: "#/$defs/examples"
            },
            content: {
              properties: {
                content: {
                  $ref: "#/$defs/content"
                }
              }
            }
          },
          $ref: "#/$defs/specification-extensions",
          unevaluatedProperties: false
        },
        "header-or-reference": {
          if: {
            required: [
              "$ref"
            ]
          },
          then: {
            $ref: "#/$defs/reference"
          },
          else: {
            $ref: "#/$defs/header"
          }
        },
        tag: {
          type: "object",
          properties: {
            name: {
              type: "string"
            },
            description: {
              type: "string"
            },
            externalDocs: {
              $ref: "#/$defs/external-documentation"
            }
          },
          required: [
            "name"
          ],
          $ref: "#/$defs/specification-extensions",
          unevaluatedProperties: false
        },
        reference: {
          type: "object",
          properties: {
            $ref: {
              $ref: "#/$defs/uri"
            },
            summary: {
              type: "string"
            },
            description: {
              type: "string"
            }
          },
          unevaluatedProperties: false
        },
        schema: {
          $dynamicAnchor: "meta",
          type: [
            "object",
            "boolean"
          ]
        },
        "security-scheme": {
          type: "object",
          properties: {
            type: {
              enum: [
                "apiKey",
                "http",
                "mutualTLS",
                "oauth2",
                "openIdConnect"
              ]
            },
            description: {
              type: "string"
            }
          },
          required: [
            "type"
          ],
          allOf: [
            {
              $ref: "#/$defs/specification-extensions"
            },
            {
              $ref: "#/$defs/security-scheme/$defs/type-apikey"
            },
            {
              $ref: "#/$defs/security-scheme/$defs/type-http"
            },
            {
              $ref: "#/$defs/security-scheme/$defs/type-http-bearer"
            },
            {
              $ref: "#/$defs/security-scheme/$defs/type-oauth2"
            },
            {
              $ref: "#/$defs/security-scheme/$defs/type-oidc"
            }
          ],
          unevaluatedProperties: false,
          $defs: {
            "type-apikey": {
              if: {
                properties: {
                  type: {
                    const: "apiKey"
                  }
                },
                required: [
                  "type"
                ]
              },
              then: {
                properties: {
                  name: {
                    type: "string"
                  },
                  in: {
                    enum: [
                      "query",
                      "header",
                      "cookie"
                    ]
                  }
                },
                required: [
                  "name",
                  "in"
                ]
              }
            },
            "type-http": {
              if: {
                properties: {
                  type: {
                    const: "http"
                  }
                },
                required: [
                  "type"
                ]
              },
              then: {
                properties: {
                  scheme: {
                    type: "string"
                  }
                },
                required: [
                  "scheme"
                ]
              }
            },
            "type-http-bearer": {
              if: {
                properties: {
                  type: {
                    const: "http"
                  },
                  scheme: {
                    const: "bearer"
                  }
                },
                required: [
                  "type",
                  "scheme"
                ]
              },
              then: {
                properties: {
                  bearerFormat: {
                    type: "string"
                  }
                },
                required: [
                  "scheme"
                ]
              }
            },
            "type-oauth2": {
              if: {
                properties: {
                  type: {
                    const: "oauth2"
                  }
                },
                required: [
                  "type"
                ]
              },
              then: {
                properties: {
                  flows: {
                    $ref: "#/$defs/oauth-flows"
                  }
                },
                required: [
                  "flows"
                ]
              }
            },
            "type-oidc": {
              if: {
                properties: {
                  type: {
                    const: "openIdConnect"
                  }
                },
                required: [
                  "type"
                ]
              },
              then: {
                properties: {
                  openIdConnectUrl: {
                    $ref: "#/$defs/uri"
                  }
                },
                required: [
                  "openIdConnectUrl"
                ]
              }
            }
          }
        },
        "security-scheme-or-reference": {
          if: {
            required: [
              "$ref"
            ]
          },
          then: {
            $ref: "#/$defs/reference"
          },
          else: {
            $ref: "#/$defs/security-scheme"
          }
        },
        "oauth-flows": {
          type: "object",
          properties: {
            implicit: {
              $ref: "#/$defs/oauth-flows/$defs/implicit"
            },
            password: {
              $ref: "#/$defs/oauth-flows/$defs/password"
            },
            clientCredentials: {
              $ref: "#/$defs/oauth-flows/$defs/client-credentials"
            },
            authorizationCode: {
              $ref: "#/$defs/oauth-flows/$defs/authorization-code"
            }
          },
          $ref: "#/$defs/specification-extensions",
          unevaluatedProperties: false,
          $defs: {
            implicit: {
              type: "object",
              properties: {
                authorizationUrl: {
                  type: "string"
                },
                refreshUrl: {
                  type: "string"
                },
                scopes: {
                  $ref: "#/$defs/map-of-strings"
                }
              },
              required: [
                "authorizationUrl",
                "scopes"
              ],
              $ref: "#/$defs/specification-extensions",
              unevaluatedProperties: false
            },
            password: {
              type: "object",
              properties: {
                tokenUrl: {
                  type: "string"
                },
                refreshUrl: {
                  type: "string"
                },
                scopes: {
                  $ref: "#/$defs/map-of-strings"
                }
              },
              required: [
                "tokenUrl",
                "scopes"
              ],
              $ref: "#/$defs/specification-extensions",
              unevaluatedProperties: false
            },
            "client-credentials": {
              type: "object",
              properties: {
                tokenUrl: {
                  type: "string"
                },
                refreshUrl: {
                  type: "string"
                },
                scopes: {
                  $ref: "#/$defs/map-of-strings"
                }
              },
              required: [
                "tokenUrl",
                "scopes"
              ],
              $ref: "#/$defs/specification-extensions",
              unevaluatedProperties: false
            },
            "authorization-code": {
              type: "object",
              properties: {
                authorizationUrl: {
                  type: "string"
                },
                tokenUrl: {
                  type: "string"
                },
                refreshUrl: {
                  type: "string"
                },
                scopes: {
                  $ref: "#/$defs/map-of-strings"
                }
              },
              required: [
                "authorizationUrl",
                "tokenUrl",
                "scopes"
              ],
              $ref: "#/$defs/specification-extensions",
              unevaluatedProperties: false
            }
          }
        },
        "security-requirement": {
          type: "object",
          additionalProperties: {
            type: "array",
            items: {
              type: "string"
            }
          }
        },
        "specification-extensions": {
          patternProperties: {
            "^x-": true
          }
        },
        examples: {
          properties: {
            example: true,
            examples: {
              type: "object",
              additionalProperties: {
                $ref: "#/$defs/example-or-reference"
              }
            }
          }
        },
        uri: {
          type: "string",
          format: "uri"
        },
        "map-of-strings": {
          type: "object",
          additionalProperties: {
            type: "string"
          }
        }
      }
    };
  }
});

// node_modules/@apidevtools/openapi-schemas/lib/index.js
var require_lib = __commonJS({
  "node_modules/@apidevtools/openapi-schemas/lib/index.js"(exports, module) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.openapi = exports.openapiV31 = exports.openapiV3 = exports.openapiV2 = exports.openapiV1 = void 0;
    exports.openapiV1 = require_apiDeclaration();
    exports.openapiV2 = require_schema();
    exports.openapiV3 = require_schema2();
    exports.openapiV31 = require_schema3();
    exports.openapi = {
      v1: exports.openapiV1,
      v2: exports.openapiV2,
      v3: exports.openapiV3,
      v31: exports.openapiV31
    };
    exports.default = exports.openapi;
    if (typeof module === "object" && typeof module.exports === "object") {
      module.exports = Object.assign(module.exports.default, module.exports);
    }
  }
});

// node_modules/ajv-draft-04/dist/vocabulary/core.js
var require_core2 = __commonJS({
  "node_modules/ajv-draft-04/dist/vocabulary/core.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    var ref_1 = require_ref();
    var core = [
      "$schema",
      "id",
      "$defs",
      { keyword: "$comment" },
      "definitions",
      ref_1.default
    ];
    exports.default = core;
  }
});

// node_modules/ajv-draft-04/dist/vocabulary/validation/limitNumber.js
var require_limitNumber = __commonJS({
  "node_modules/ajv-draft-04/dist/vocabulary/validation/limitNumber.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    var core_1 = require_core();
    var codegen_1 = require_codegen();
    var ops = codegen_1.operators;
    var KWDs = {
      maximum: {
        exclusive: "exclusiveMaximum",
        ops: [
          { okStr: "<=", ok: ops.LTE, fail: ops.GT },
          { okStr: "<", ok: ops.LT, fail: ops.GTE }
        ]
      },
      minimum: {
        exclusive: "exclusiveMinimum",
        ops: [
          { okStr: ">=", ok: ops.GTE, fail: ops.LT },
          { okStr: ">", ok: ops.GT, fail: ops.LTE }
        ]
      }
    };
    var error = {
      message: (cxt) => core_1.str`must be ${kwdOp(cxt).okStr} ${cxt.schemaCode}`,
      params: (cxt) => core_1._`{comparison: ${kwdOp(cxt).okStr}, limit: ${cxt.schemaCode}}`
    };
    var def = {
      keyword: Object.keys(KWDs),
      type: "number",
      schemaType: "number",
      $data: true,
      error,
      code(cxt) {
        const { data, schemaCode } = cxt;
        cxt.fail$data(core_1._`${data} ${kwdOp(cxt).fail} ${schemaCode} || isNaN(${data})`);
      }
    };
    function kwdOp(cxt) {
      var _a;
      const keyword = cxt.keyword;
      const opsIdx = ((_a = cxt.parentSchema) === null || _a === void 0 ? void 0 : _a[KWDs[keyword].exclusive]) ? 1 : 0;
      return KWDs[keyword].ops[opsIdx];
    }
    exports.default = def;
  }
});

// node_modules/ajv-draft-04/dist/vocabulary/validation/limitNumberExclusive.js
var require_limitNumberExclusive = __commonJS({
  "node_modules/ajv-draft-04/dist/vocabulary/validation/limitNumberExclusive.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    var KWDs = {
      exclusiveMaximum: "maximum",
      exclusiveMinimum: "minimum"
    };
    var def = {
      keyword: Object.keys(KWDs),
      type: "number",
      schemaType: "boolean",
      code({ keyword, parentSchema }) {
        const limitKwd = KWDs[keyword];
        if (parentSchema[limitKwd] === void 0) {
          throw new Error(`${keyword} can only be used with ${limitKwd}`);
        }
      }
    };
    exports.default = def;
  }
});

// node_modules/ajv-draft-04/dist/vocabulary/validation/index.js
var require_validation = __commonJS({
  "node_modules/ajv-draft-04/dist/vocabulary/validation/index.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    var limitNumber_1 = require_limitNumber();
    var limitNumberExclusive_1 = require_limitNumberExclusive();
    var multipleOf_1 = require_multipleOf();
    var limitLength_1 = require_limitLength();
    var pattern_1 = require_pattern();
    var limitProperties_1 = require_limitProperties();
    var required_1 = require_required();
    var limitItems_1 = require_limitItems();
    var uniqueItems_1 = require_uniqueItems();
    var const_1 = require_const();
    var enum_1 = require_enum();
    var validation = [
      // number
      limitNumber_1.default,
      limitNumberExclusive_1.default,
      multipleOf_1.default,
      // string
      limitLength_1.default,
      pattern_1.default,
      // object
      limitProperties_1.default,
      required_1.default,
      // array
      limitItems_1.default,
      uniqueItems_1.default,
      // any
      { keyword: "type", schemaType: ["string", "array"] },
      { keyword: "nullable", schemaType: "boolean" },
      const_1.default,
      enum_1.default
    ];
    exports.default = validation;
  }
});

// node_modules/ajv-draft-04/dist/vocabulary/draft4.js
var require_draft4 = __commonJS({
  "node_modules/ajv-draft-04/dist/vocabulary/draft4.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    var core_1 = require_core2();
    var validation_1 = require_validation();
    var applicator_1 = require_applicator();
    var format_1 = require_format();
    var metadataVocabulary = ["title", "description", "default"];
    var draft4Vocabularies = [
      core_1.default,
      validation_1.default,
      applicator_1.default(),
      format_1.default,
      metadataVocabulary
    ];
    exports.default = draft4Vocabularies;
  }
});

// node_modules/ajv-draft-04/dist/refs/json-schema-draft-04.json
var require_json_schema_draft_04 = __commonJS({
  "node_modules/ajv-draft-04/dist/refs/json-schema-draft-04.json"(exports, module) {
    module.exports = {
      id: "http://json-schema.org/draft-04/schema#",
      $schema: "http://json-schema.org/draft-04/schema#",
      description: "Core schema meta-schema",
      definitions: {
        schemaArray: {
          type: "array",
          minItems: 1,
          items: { $ref: "#" }
        },
        positiveInteger: {
          type: "integer",
          minimum: 0
        },
        positiveIntegerDefault0: {
          allOf: [{ $ref: "#/definitions/positiveInteger" }, { default: 0 }]
        },
        simpleTypes: {
          enum: ["array", "boolean", "integer", "null", "number", "object", "string"]
        },
        stringArray: {
          type: "array",
          items: { type: "string" },
          minItems: 1,
          uniqueItems: true
        }
      },
      type: "object",
      properties: {
        id: {
          type: "string",
          format: "uri"
        },
        $schema: {
          type: "string",
          format: "uri"
        },
        title: {
          type: "string"
        },
        description: {
          type: "string"
        },
        default: {},
        multipleOf: {
          type: "number",
          minimum: 0,
          exclusiveMinimum: true
        },
        maximum: {
          type: "number"
        },
        exclusiveMaximum: {
          type: "boolean",
          default: false
        },
        minimum: {
          type: "number"
        },
        exclusiveMinimum: {
          type: "boolean",
          default: false
        },
        maxLength: { $ref: "#/definitions/positiveInteger" },
        minLength: { $ref: "#/definitions/positiveIntegerDefault0" },
        pattern: {
          type: "string",
          format: "regex"
        },
        additionalItems: {
          anyOf: [{ type: "boolean" }, { $ref: "#" }],
          default: {}
        },
        items: {
          anyOf: [{ $ref: "#" }, { $ref: "#/definitions/schemaArray" }],
          default: {}
        },
        maxItems: { $ref: "#/definitions/positiveInteger" },
        minItems: { $ref: "#/definitions/positiveIntegerDefault0" },
        uniqueItems: {
          type: "boolean",
          default: false
        },
        maxProperties: { $ref: "#/definitions/positiveInteger" },
        minProperties: { $ref: "#/definitions/positiveIntegerDefault0" },
        required: { $ref: "#/definitions/stringArray" },
        additionalProperties: {
          anyOf: [{ type: "boolean" }, { $ref: "#" }],
          default: {}
        },
        definitions: {
          type: "object",
          additionalProperties: { $ref: "#" },
          default: {}
        },
        properties: {
          type: "object",
          additionalProperties: { $ref: "#" },
          default: {}
        },
        patternProperties: {
          type: "object",
          additionalProperties: { $ref: "#" },
          default: {}
        },
        dependencies: {
          type: "object",
          additionalProperties: {
            anyOf: [{ $ref: "#" }, { $ref: "#/definitions/stringArray" }]
          }
        },
        enum: {
          type: "array",
          minItems: 1,
          uniqueItems: true
        },
        type: {
          anyOf: [
            { $ref: "#/definitions/simpleTypes" },
            {
              type: "array",
              items: { $ref: "#/definitions/simpleTypes" },
              minItems: 1,
              uniqueItems: true
            }
          ]
        },
        allOf: { $ref: "#/definitions/schemaArray" },
        anyOf: { $ref: "#/definitions/schemaArray" },
        oneOf: { $ref: "#/definitions/schemaArray" },
        not: { $ref: "#" }
      },
      dependencies: {
        exclusiveMaximum: ["maximum"],
        exclusiveMinimum: ["minimum"]
      },
      default: {}
    };
  }
});

// node_modules/ajv-draft-04/dist/index.js
var require_dist = __commonJS({
  "node_modules/ajv-draft-04/dist/index.js"(exports, module) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.CodeGen = exports.Name = exports.nil = exports.stringify = exports.str = exports._ = exports.KeywordCxt = void 0;
    var core_1 = require_core();
    var draft4_1 = require_draft4();
    var discriminator_1 = require_discriminator();
    var draft4MetaSchema = require_json_schema_draft_04();
    var META_SUPPORT_DATA = ["/properties"];
    var META_SCHEMA_ID = "http://json-schema.org/draft-04/schema";
    var Ajv = class extends core_1.default {
      constructor(opts = {}) {
        super({
          ...opts,
          schemaId: "id"
        });
      }
      _addVocabularies() {
        super._addVocabularies();
        draft4_1.default.forEach((v) => this.addVocabulary(v));
        if (this.opts.discriminator)
          this.addKeyword(discriminator_1.default);
      }
      _addDefaultMetaSchema() {
        super._addDefaultMetaSchema();
        if (!this.opts.meta)
          return;
        const metaSchema = this.opts.$data ? this.$dataMetaSchema(draft4MetaSchema, META_SUPPORT_DATA) : draft4MetaSchema;
        this.addMetaSchema(metaSchema, META_SCHEMA_ID, false);
        this.refs["http://json-schema.org/schema"] = META_SCHEMA_ID;
      }
      defaultMeta() {
        return this.opts.defaultMeta = super.defaultMeta() || (this.getSchema(META_SCHEMA_ID) ? META_SCHEMA_ID : void 0);
      }
    };
    module.exports = exports = Ajv;
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.default = Ajv;
    var core_2 = require_core();
    Object.defineProperty(exports, "KeywordCxt", { enumerable: true, get: function() {
      return core_2.KeywordCxt;
    } });
    var core_3 = require_core();
    Object.defineProperty(exports, "_", { enumerable: true, get: function() {
      return core_3._;
    } });
    Object.defineProperty(exports, "str", { enumerable: true, get: function() {
      return core_3.str;
    } });
    Object.defineProperty(exports, "stringify", { enumerable: true, get: function() {
      return core_3.stringify;
    } });
    Object.defineProperty(exports, "nil", { enumerable: true, get: function() {
      return core_3.nil;
    } });
    Object.defineProperty(exports, "Name", { enumerable: true, get: function() {
      return core_3.Name;
    } });
    Object.defineProperty(exports, "CodeGen", { enumerable: true, get: function() {
      return core_3.CodeGen;
    } });
  }
});

// node_modules/@apidevtools/swagger-parser/lib/validators/schema.js
var require_schema4 = __commonJS({
  "node_modules/@apidevtools/swagger-parser/lib/validators/schema.js"(exports, module) {
    "use strict";
    var util = require_util();
    var Ajv = require__();
    var { openapi } = require_lib();
    module.exports = validateSchema;
    function validateSchema(api) {
      let ajv;
      let schema;
      if (api.swagger) {
        schema = openapi.v2;
        ajv = initializeAjv();
      } else {
        if (api.openapi.startsWith("3.1")) {
          schema = openapi.v31;
          const schemaDynamicRef = schema.$defs.schema;
          delete schemaDynamicRef.$dynamicAnchor;
          schema.$defs.components.properties.schemas.additionalProperties = schemaDynamicRef;
          schema.$defs.header.dependentSchemas.schema.properties.schema = schemaDynamicRef;
          schema.$defs["media-type"].properties.schema = schemaDynamicRef;
          schema.$defs.parameter.properties.schema = schemaDynamicRef;
          ajv = initializeAjv(false);
        } else {
          schema = openapi.v3;
          ajv = initializeAjv();
        }
      }
      let isValid = ajv.validate(schema, api);
      if (!isValid) {
        let err = ajv.errors;
        let message = "Swagger schema validation failed.\n" + formatAjvError(err);
        const error = new SyntaxError(message);
        error.details = err;
        throw error;
      }
    }
    function initializeAjv(draft04 = true) {
      const opts = {
        allErrors: true,
        strict: false,
        validateFormats: false
      };
      if (draft04) {
        const AjvDraft4 = require_dist();
        return new AjvDraft4(opts);
      }
      return new Ajv(opts);
    }
    function formatAjvError(errors, indent) {
      indent = indent || "  ";
      let message = "";
      for (let error of errors) {
        message += util.format(`${indent}#${error.instancePath.length ? error.instancePath : "/"} ${error.message}
`);
      }
      return message;
    }
  }
});

// node_modules/@apidevtools/swagger-methods/lib/index.js
var require_lib2 = __commonJS({
  "node_modules/@apidevtools/swagger-methods/lib/index.js"(exports, module) {
    "use strict";
    module.exports = [
      "get",
      "put",
      "post",
      "delete",
      "options",
      "head",
      "patch"
    ];
  }
});

// node_modules/@apidevtools/swagger-parser/lib/validators/spec.js
var require_spec = __commonJS({
  "node_modules/@apidevtools/swagger-parser/lib/validators/spec.js"(exports, module) {
    "use strict";
    var util = require_util();
    var swaggerMethods = require_lib2();
    var primitiveTypes = ["array", "boolean", "integer", "number", "string"];
    var schemaTypes = ["array", "boolean", "integer", "number", "string", "object", "null", void 0];
    module.exports = validateSpec;
    function validateSpec(api) {
      if (api.openapi) {
        return;
      }
      let paths = Object.keys(api.paths || {});
      let operationIds = [];
      for (let pathName of paths) {
        let path = api.paths[pathName];
        let pathId = "/paths" + pathName;
        if (path && pathName.indexOf("/") === 0) {
          validatePath(api, path, pathId, operationIds);
        }
      }
      let definitions = Object.keys(api.definitions || {});
      for (let definitionName of definitions) {
        let definition = api.definitions[definitionName];
        let definitionId = "/definitions/" + definitionName;
        validateRequiredPropertiesExist(definition, definitionId);
      }
    }
    function validatePath(api, path, pathId, operationIds) {
      for (let operationName of swaggerMethods) {
        let operation = path[operationName];
        let operationId = pathId + "/" + operationName;
        if (operation) {
          let declaredOperationId = operation.operationId;
          if (declaredOperationId) {
            if (operationIds.indexOf(declaredOperationId) === -1) {
              operationIds.push(declaredOperationId);
            } else {
              throw new SyntaxError(`Validation failed. Duplicate operation id '${declaredOperationId}'`);
            }
          }
          validateParameters(api, path, pathId, operation, operationId);
          let responses = Object.keys(operation.responses || {});
          for (let responseName of responses) {
            let response = operation.responses[responseName];
            let responseId = operationId + "/responses/" + responseName;
            validateResponse(responseName, response || {}, responseId);
          }
        }
      }
    }
    function validateParameters(api, path, pathId, operation, operationId) {
      let pathParams = path.parameters || [];
      let operationParams = operation.parameters || [];
      try {
        checkForDuplicates(pathParams);
      } catch (e) {
        throw new SyntaxError(e, `Validation failed. ${pathId} has duplicate parameters`);
      }
      try {
        checkForDuplicates(operationParams);
      } catch (e) {
        throw new SyntaxError(e, `Validation failed. ${operationId} has duplicate parameters`);
      }
      let params = pathParams.reduce((combinedParams, value) => {
        let duplicate = combinedParams.some((param) => {
          return param.in === value.in && param.name === value.name;
        });
        if (!duplicate) {
          combinedParams.push(value);
        }
        return combinedParams;
      }, operationParams.slice());
      validateBodyParameters(params, operationId);
      validatePathParameters(params, pathId, operationId);
      validateParameterTypes(params, api, operation, operationId);
    }
    function validateBodyParameters(params, operationId) {
      let bodyParams = params.filter((param) => {
        return param.in === "body";
      });
      let formParams = params.filter((param) => {
        return param.in === "formData";
      });
      if (bodyParams.length > 1) {
        throw new SyntaxError(
          `Validation failed. ${operationId} has ${bodyParams.length} body parameters. Only one is allowed.`
        );
      } else if (bodyParams.length > 0 && formParams.length > 0) {
        throw new SyntaxError(
          `Validation failed. ${operationId} has body parameters and formData parameters. Only one or the other is allowed.`
        );
      }
    }
    function validatePathParameters(params, pathId, operationId) {
      let placeholders = pathId.match(util.swaggerParamRegExp) || [];
      for (let i = 0; i < placeholders.length; i++) {
        for (let j = i + 1; j < placeholders.length; j++) {
          if (placeholders[i] === placeholders[j]) {
            throw new SyntaxError(
              `Validation failed. ${operationId} has multiple path placeholders named ${placeholders[i]}`
            );
          }
        }
      }
      params = params.filter((param) => {
        return param.in === "path";
      });
      for (let param of params) {
        if (param.required !== true) {
          throw new SyntaxError(
            `Validation failed. Path parameters cannot be optional. Set required=true for the "${param.name}" parameter at ${operationId}`
          );
        }
        let match = placeholders.indexOf("{" + param.name + "}");
        if (match === -1) {
          throw new SyntaxError(
            `Validation failed. ${operationId} has a path parameter named "${param.name}", but there is no corresponding {${param.name}} in the path string`
          );
        }
        placeholders.splice(match, 1);
      }
      if (placeholders.length > 0) {
        throw new SyntaxError(`Validation failed. ${operationId} is missing path parameter(s) for ${placeholders}`);
      }
    }
    function validateParameterTypes(params, api, operation, operationId) {
      for (let param of params) {
        let parameterId = operationId + "/parameters/" + param.name;
        let schema, validTypes;
        switch (param.in) {
          case "body":
            schema = param.schema;
            validTypes = schemaTypes;
            break;
          case "formData":
            schema = param;
            validTypes = primitiveTypes.concat("file");
            break;
          default:
            schema = param;
            validTypes = primitiveTypes;
        }
        validateSchema(schema, parameterId, validTypes);
        validateRequiredPropertiesExist(schema, parameterId);
        if (schema.type === "file") {
          let formData = /multipart\/(.*\+)?form-data/;
          let urlEncoded = /application\/(.*\+)?x-www-form-urlencoded/;
          let consumes = operation.consumes || api.consumes || [];
          let hasValidMimeType = consumes.some((consume) => {
            return formData.test(consume) || urlEncoded.test(consume);
          });
          if (!hasValidMimeType) {
            throw new SyntaxError(
              `Validation failed. ${operationId} has a file parameter, so it must consume multipart/form-data or application/x-www-form-urlencoded`
            );
          }
        }
      }
    }
    function checkForDuplicates(params) {
      for (let i = 0; i < params.length - 1; i++) {
        let outer = params[i];
        for (let j = i + 1; j < params.length; j++) {
          let inner = params[j];
          if (outer.name === inner.name && outer.in === inner.in) {
            throw new SyntaxError(`Validation failed. Found multiple ${outer.in} parameters named "${outer.name}"`);
          }
        }
      }
    }
    function validateResponse(code, response, responseId) {
      if (code !== "default" && (code < 100 || code > 599)) {
        throw new SyntaxError(`Validation failed. ${responseId} has an invalid response code (${code})`);
      }
      let headers = Object.keys(response.headers || {});
      for (let headerName of headers) {
        let header = response.headers[headerName];
        let headerId = responseId + "/headers/" + headerName;
        validateSchema(header, headerId, primitiveTypes);
      }
      if (response.schema) {
        let validTypes = schemaTypes.concat("file");
        if (validTypes.indexOf(response.schema.type) === -1) {
          throw new SyntaxError(
            `Validation failed. ${responseId} has an invalid response schema type (${response.schema.type})`
          );
        } else {
          validateSchema(response.schema, responseId + "/schema", validTypes);
        }
      }
    }
    function validateSchema(schema, schemaId, validTypes) {
      if (validTypes.indexOf(schema.type) === -1) {
        throw new SyntaxError(`Validation failed. ${schemaId} has an invalid type (${schema.type})`);
      }
      if (schema.type === "array" && !schema.items) {
        throw new SyntaxError(`Validation failed. ${schemaId} is an array, so it must include an "items" schema`);
      }
    }
    function validateRequiredPropertiesExist(schema, schemaId) {
      function collectProperties(schemaObj, props) {
        if (schemaObj.properties) {
          for (let property in schemaObj.properties) {
            if (schemaObj.properties.hasOwnProperty(property)) {
              props[property] = schemaObj.properties[property];
            }
          }
        }
        if (schemaObj.allOf) {
          for (let parent of schemaObj.allOf) {
            collectProperties(parent, props);
          }
        }
      }
      if (Array.isArray(schema.type) && !schema.type.includes("object")) {
        return;
      } else if (!Array.isArray(schema.type) && schema.type !== "object") {
        return;
      }
      if (schema.required && Array.isArray(schema.required)) {
        let props = {};
        collectProperties(schema, props);
        for (let requiredProperty of schema.required) {
          if (!props[requiredProperty]) {
            throw new SyntaxError(
              `Validation failed. Property '${requiredProperty}' listed as required but does not exist in '${schemaId}'`
            );
          }
        }
      }
    }
  }
});

// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/util/convert-path-to-posix.js
function convertPathToPosix(filePath) {
  const isExtendedLengthPath = filePath.startsWith("\\\\?\\");
  if (isExtendedLengthPath) {
    return filePath;
  }
  return filePath.split(win32Sep).join("/");
}
var win32Sep;
var init_convert_path_to_posix = __esm({
  "node_modules/@apidevtools/json-schema-ref-parser/dist/lib/util/convert-path-to-posix.js"() {
    win32Sep = "\\";
  }
});

// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/util/is-windows.js
var isWindowsConst, isWindows;
var init_is_windows = __esm({
  "node_modules/@apidevtools/json-schema-ref-parser/dist/lib/util/is-windows.js"() {
    isWindowsConst = /^win/.test(globalThis.process ? globalThis.process.platform : "");
    isWindows = () => isWindowsConst;
  }
});

// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/util/url.js
function resolve(from, to) {
  const fromUrl = new URL(normalizePathSeparators(from), "https://aaa.nonexistanturl.com");
  const resolvedUrl = new URL(normalizePathSeparators(to), fromUrl);
  const endSpaces = to.match(/(\s*)$/)?.[1] || "";
  if (resolvedUrl.hostname === "aaa.nonexistanturl.com") {
    const { pathname, search, hash } = resolvedUrl;
    return pathname + search + hash + endSpaces;
  }
  return resolvedUrl.toString() + endSpaces;
}
function normalizePathSeparators(value) {
  if (typeof value === "string" && !value.includes("\\")) {
    return value;
  }
  const pathEnd = value.search(/[?#]/);
  return pathEnd < 0 ? convertPathToPosix(value) : convertPathToPosix(value.slice(0, pathEnd)) + value.slice(pathEnd);
}
function safeDecodeURIComponent(value) {
  if (!value.includes("%")) {
    return value;
  }
  try {
    return decodeURIComponent(value);
  } catch {
    try {
      return decodeURIComponent(value.replace(/%(?![\dA-F]{2})/gi, "%25"));
    } catch {
      return value;
    }
  }
}
function encodePointerToken(token) {
  return /[%~/]/.test(token) ? token.replace(/%/g, "%25").replace(/~/g, "~0").replace(/\//g, "~1") : token;
}
function cwd() {
  if (typeof window !== "undefined" && window.location && window.location.href) {
    const href = window.location.href;
    if (!href || !href.startsWith("http")) {
      try {
        new URL(href);
        return href;
      } catch {
        return "/";
      }
    }
    return href;
  }
  if (typeof process !== "undefined" && process.cwd) {
    const path = process.cwd();
    const lastChar = path.slice(-1);
    if (lastChar === "/" || lastChar === "\\") {
      return path;
    } else {
      return path + "/";
    }
  }
  return "/";
}
function getProtocol(path) {
  const match = protocolPattern.exec(path || "");
  if (match) {
    return match[1].toLowerCase();
  }
  return void 0;
}
function getExtension(path) {
  const pathEnd = path.search(/[?#]/);
  const pathname = pathEnd >= 0 ? path.substring(0, pathEnd) : path;
  const lastSlash = Math.max(pathname.lastIndexOf("/"), pathname.lastIndexOf("\\"));
  const lastDot = pathname.lastIndexOf(".");
  if (lastDot > lastSlash) {
    return pathname.substring(lastDot).toLowerCase();
  }
  return "";
}
function stripQuery(path) {
  const queryIndex = path.indexOf("?");
  if (queryIndex >= 0) {
    path = path.substring(0, queryIndex);
  }
  return path;
}
function getHash(path) {
  if (!path) {
    return "#";
  }
  const hashIndex = path.indexOf("#");
  if (hashIndex >= 0) {
    return path.substring(hashIndex);
  }
  return "#";
}
function stripHash(path) {
  if (!path) {
    return "";
  }
  const hashIndex = path.indexOf("#");
  if (hashIndex >= 0) {
    path = path.substring(0, hashIndex);
  }
  return path;
}
function isHttp(path) {
  const protocol = getProtocol(path);
  if (protocol === "http" || protocol === "https") {
    return true;
  } else if (protocol === void 0) {
    return typeof window !== "undefined";
  } else {
    return false;
  }
}
function isUnsafeUrl(path) {
  if (!path || typeof path !== "string") {
    return true;
  }
  const normalizedPath = path.trim().toLowerCase();
  if (!normalizedPath) {
    return true;
  }
  if (normalizedPath.startsWith("javascript:") || normalizedPath.startsWith("vbscript:") || normalizedPath.startsWith("data:")) {
    return true;
  }
  if (normalizedPath.startsWith("file:")) {
    return true;
  }
  if (typeof window !== "undefined" && window.location && window.location.href) {
    return false;
  }
  try {
    const url = new URL(normalizedPath.startsWith("//") ? "http:" + normalizedPath : normalizedPath);
    if (isUnsafeHostname(url.hostname)) {
      return true;
    }
    const port = url.port;
    if (port && isInternalPort(parseInt(port))) {
      return true;
    }
  } catch {
    if (normalizedPath.startsWith("/") && !normalizedPath.startsWith("//")) {
      return false;
    }
    if (containsUnsafeHostname(normalizedPath)) {
      return true;
    }
  }
  return false;
}
async function resolveUrlSafety(path) {
  if (isUnsafeUrl(path)) {
    return { unsafe: true };
  }
  if (typeof path !== "string" || typeof process === "undefined" || !process.versions?.node || typeof window !== "undefined") {
    return { unsafe: false };
  }
  const parsedUrl = new URL(path.startsWith("//") ? `http:${path}` : path);
  if (parsedUrl.protocol !== "http:" && parsedUrl.protocol !== "https:") {
    return { unsafe: false };
  }
  const dnsModuleName = "node:dns/promises";
  const dns = await import(dnsModuleName);
  const addresses = await dns.lookup(normalizeHostname(parsedUrl.hostname), {
    all: true,
    verbatim: true
  });
  if (addresses.length === 0 || addresses.some(({ address }) => isUnsafeHostname(address))) {
    return { unsafe: true };
  }
  return { unsafe: false, addresses };
}
function isUnsafeHostname(hostname) {
  const normalizedHostname = normalizeHostname(hostname);
  if (!normalizedHostname) {
    return true;
  }
  if (normalizedHostname === "localhost" || unsafeDomainSuffixes.some((suffix) => normalizedHostname.endsWith(suffix))) {
    return true;
  }
  const ipv4 = parseIPv4Address(normalizedHostname);
  if (ipv4) {
    return isUnsafeIPv4Address(ipv4);
  }
  const ipv6 = parseIPv6Address(normalizedHostname);
  if (ipv6) {
    return isUnsafeIPv6Address(ipv6);
  }
  return false;
}
function normalizeHostname(hostname) {
  let normalizedHostname = hostname.trim().toLowerCase();
  if (normalizedHostname.startsWith("[") && normalizedHostname.endsWith("]")) {
    normalizedHostname = normalizedHostname.slice(1, -1);
  }
  while (normalizedHostname.endsWith(".")) {
    normalizedHostname = normalizedHostname.slice(0, -1);
  }
  return normalizedHostname;
}
function parseIPv4Address(ip) {
  const parts = ip.split(".");
  if (parts.length !== 4) {
    return void 0;
  }
  const octets = parts.map((part) => {
    if (!/^\d+$/.test(part)) {
      return Number.NaN;
    }
    return Number(part);
  });
  if (octets.some((octet) => !Number.isInteger(octet) || octet < 0 || octet > 255)) {
    return void 0;
  }
  return octets;
}
function isUnsafeIPv4Address([a, b, c, d]) {
  return a === 0 || a === 10 || a === 127 || a === 100 && b >= 64 && b <= 127 || a === 169 && b === 254 || a === 172 && b >= 16 && b <= 31 || a === 192 && b === 0 && c === 0 || a === 192 && b === 168 || a === 198 && (b === 18 || b === 19) || a >= 224 || a === 255 && b === 255 && c === 255 && d === 255;
}
function parseIPv6Address(ip) {
  if (!ip.includes(":")) {
    return void 0;
  }
  let normalizedIP = ip;
  const lastSeparator = normalizedIP.lastIndexOf(":");
  const possibleIPv4 = normalizedIP.slice(lastSeparator + 1);
  if (possibleIPv4.includes(".")) {
    const ipv4 = parseIPv4Address(possibleIPv4);
    if (!ipv4) {
      return void 0;
    }
    const firstGroup = ipv4[0] * 256 + ipv4[1];
    const secondGroup = ipv4[2] * 256 + ipv4[3];
    normalizedIP = `${normalizedIP.slice(0, lastSeparator + 1)}${firstGroup.toString(16)}:${secondGroup.toString(16)}`;
  }
  const halves = normalizedIP.split("::");
  if (halves.length > 2) {
    return void 0;
  }
  const head = parseIPv6Groups(halves[0]);
  const tail = halves.length === 2 ? parseIPv6Groups(halves[1]) : [];
  if (!head || !tail) {
    return void 0;
  }
  if (halves.length === 1) {
    return head.length === 8 ? head : void 0;
  }
  const missingGroups = 8 - head.length - tail.length;
  if (missingGroups < 1) {
    return void 0;
  }
  return [...head, ...Array(missingGroups).fill(0), ...tail];
}
function parseIPv6Groups(groups) {
  if (!groups) {
    return [];
  }
  const parsedGroups = groups.split(":").map((group) => {
    if (!/^[\da-f]{1,4}$/i.test(group)) {
      return Number.NaN;
    }
    return Number.parseInt(group, 16);
  });
  if (parsedGroups.some((group) => !Number.isInteger(group) || group < 0 || group > 65535)) {
    return void 0;
  }
  return parsedGroups;
}
function isUnsafeIPv6Address(groups) {
  if (groups.length !== 8) {
    return false;
  }
  const isUnspecified = groups.every((group) => group === 0);
  const isLoopback = groups.slice(0, 7).every((group) => group === 0) && groups[7] === 1;
  const isUniqueLocal = (groups[0] & 65024) === 64512;
  const isLinkLocal = (groups[0] & 65472) === 65152;
  const isMulticast = (groups[0] & 65280) === 65280;
  if (isUnspecified || isLoopback || isUniqueLocal || isLinkLocal || isMulticast) {
    return true;
  }
  const mappedIPv4 = getMappedIPv4Address(groups);
  return mappedIPv4 ? isUnsafeIPv4Address(mappedIPv4) : false;
}
function getMappedIPv4Address(groups) {
  const firstFiveGroupsAreZero = groups.slice(0, 5).every((group) => group === 0);
  const firstSixGroupsAreZero = firstFiveGroupsAreZero && groups[5] === 0;
  const isIPv4Mapped = firstFiveGroupsAreZero && groups[5] === 65535;
  if (!firstSixGroupsAreZero && !isIPv4Mapped) {
    return void 0;
  }
  return [Math.floor(groups[6] / 256), groups[6] % 256, Math.floor(groups[7] / 256), groups[7] % 256];
}
function containsUnsafeHostname(value) {
  const candidates = value.split(/[\s/?#]+/).map((candidate) => candidate.replace(/^[a-z][\d+.a-z-]*:\/\//i, "").replace(/:\d+$/, "")).filter(Boolean);
  return candidates.some((candidate) => isUnsafeHostname(candidate));
}
function isInternalPort(port) {
  const internalPorts = [
    22,
    // SSH
    23,
    // Telnet
    25,
    // SMTP
    53,
    // DNS
    135,
    // RPC
    139,
    // NetBIOS
    445,
    // SMB
    993,
    // IMAPS
    995,
    // POP3S
    1433,
    // SQL Server
    1521,
    // Oracle
    3306,
    // MySQL
    3389,
    // RDP
    5432,
    // PostgreSQL
    5900,
    // VNC
    6379,
    // Redis
    8080,
    // Common internal web
    8443,
    // Common internal HTTPS
    9200,
    // Elasticsearch
    27017
    // MongoDB
  ];
  return internalPorts.includes(port);
}
function isFileSystemPath(path) {
  if (typeof window !== "undefined" || typeof process !== "undefined" && "browser" in process && process.browser) {
    return false;
  }
  const protocol = getProtocol(path);
  return protocol === void 0 || protocol === "file";
}
function fromFileSystemPath(path) {
  if (isWindows()) {
    const projectDir = cwd();
    const upperPath = path.toUpperCase();
    const projectDirPosixPath = convertPathToPosix(projectDir);
    const posixUpper = projectDirPosixPath.toUpperCase();
    const hasProjectDir = upperPath.includes(posixUpper);
    const hasProjectUri = upperPath.includes(posixUpper);
    const isAbsolutePath = isAbsoluteWin32Path.test(path) || path.startsWith("http://") || path.startsWith("https://") || path.startsWith("file://");
    if (!(hasProjectDir || hasProjectUri || isAbsolutePath) && !projectDir.startsWith("http")) {
      const join = (a, b) => {
        if (a.endsWith("/") || a.endsWith("\\")) {
          return a + b;
        } else {
          return a + "/" + b;
        }
      };
      path = join(projectDir, path);
    }
    path = convertPathToPosix(path);
  }
  path = encodeURI(path);
  for (const [pattern, replacement] of urlEncodePatterns) {
    path = path.replace(pattern, replacement);
  }
  return path;
}
function toFileSystemPath(path, keepFileProtocol) {
  path = path.replace(/%(?![0-9A-Fa-f]{2})/g, "%25");
  for (const [pattern, replacement] of urlDecodePatterns) {
    path = path.replace(pattern, replacement);
  }
  path = decodeURI(path);
  let isFileUrl = path.toLowerCase().startsWith("file://");
  if (isFileUrl) {
    path = path.replace(/^file:\/\//i, "").replace(/^\//, "");
    if (isWindows() && path[1] === "/") {
      path = `${path[0]}:${path.substring(1)}`;
    }
    if (keepFileProtocol) {
      path = "file:///" + path;
    } else {
      isFileUrl = false;
      path = isWindows() ? path : "/" + path;
    }
  }
  if (isWindows() && !isFileUrl) {
    path = path.replace(forwardSlashPattern, "\\");
    if (path.match(/^[a-z]:\\/i)) {
      path = path[0].toUpperCase() + path.substring(1);
    }
  }
  return path;
}
function safePointerToPath(pointer) {
  pointer = safeDecodeURIComponent(pointer);
  if (pointer.length <= 1 || pointer[0] !== "#" || pointer[1] !== "/") {
    return [];
  }
  return pointer.slice(2).split("/").map((value) => {
    return value.replace(jsonPointerSlash, "/").replace(jsonPointerTilde, "~");
  });
}
var forwardSlashPattern, protocolPattern, jsonPointerSlash, jsonPointerTilde, isAbsoluteWin32Path, urlEncodePatterns, urlDecodePatterns, unsafeDomainSuffixes, parse;
var init_url = __esm({
  "node_modules/@apidevtools/json-schema-ref-parser/dist/lib/util/url.js"() {
    init_convert_path_to_posix();
    init_is_windows();
    forwardSlashPattern = /\//g;
    protocolPattern = /^([a-z][a-z0-9+.-]+):/i;
    jsonPointerSlash = /~1/g;
    jsonPointerTilde = /~0/g;
    isAbsoluteWin32Path = /^[a-zA-Z]:[\\/]/;
    urlEncodePatterns = [
      [/\?/g, "%3F"],
      [/#/g, "%23"]
    ];
    urlDecodePatterns = [
      [/%23/gi, "#"],
      [/%24/gi, "$"],
      [/%26/gi, "&"],
      [/%2C/gi, ","],
      [/%3F/gi, "?"],
      [/%40/gi, "@"]
    ];
    unsafeDomainSuffixes = [".localhost", ".local", ".internal", ".intranet", ".corp", ".home", ".lan"];
    parse = (u) => new URL(u);
  }
});

// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/util/object.js
function isObject(value) {
  return value !== null && typeof value === "object";
}
function isScalar(value) {
  return value === null || typeof value !== "object" && typeof value !== "function";
}
function schemaObject(value) {
  return value;
}
var init_object = __esm({
  "node_modules/@apidevtools/json-schema-ref-parser/dist/lib/util/object.js"() {
  }
});

// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/util/schema-resources.js
function getSchemaBasePath(basePath, value, legacyId) {
  const schemaId = getSchemaId(value, legacyId);
  return schemaId ? resolve(basePath, schemaId) : basePath;
}
function usesDynamicIdScope(value) {
  if (!isObject(value) || ArrayBuffer.isView(value)) {
    return false;
  }
  if (getSchemaId(value)) {
    return true;
  }
  const schema = value.$schema;
  if (typeof schema === "string" && (schema.includes("draft-04/") || schema.includes("draft-06/") || schema.includes("draft-07/") || schema.includes("draft/2019-09/") || schema.includes("draft/2020-12/") || schema.includes("oas/3.1/"))) {
    return true;
  }
  const openapi = value.openapi;
  return typeof openapi === "string" && /^3\.1(?:\.|$)/.test(openapi);
}
function registerSchemaResources($refs, basePath, value, pathType, dynamicIdScope = false) {
  if (!dynamicIdScope) {
    return;
  }
  walkSchema(value, basePath, dynamicIdScope, (node, sourcePath, scopeBase, legacyId, parentBase) => {
    if (scopeBase !== parentBase) {
      $refs._addAlias(scopeBase, node, pathType, dynamicIdScope, legacyId, sourcePath);
    }
  });
}
function walkSchema(value, basePath, dynamicIdScope, onObject) {
  const seenByScope = /* @__PURE__ */ new Map();
  const parents = dynamicIdScope ? /* @__PURE__ */ new Set() : void 0;
  function visit(node, path, parentBase, inheritedLegacyId) {
    if (parents?.has(node)) {
      return;
    }
    const legacyId = dynamicIdScope && getSchemaIdMode(node, inheritedLegacyId);
    const scopeBase = dynamicIdScope ? getSchemaBasePath(parentBase, node, inheritedLegacyId) : parentBase;
    const scopeKey = dynamicIdScope ? `${legacyId}:${scopeBase}` : scopeBase;
    let seen = seenByScope.get(scopeKey);
    if (!seen) {
      seen = /* @__PURE__ */ new Set();
      seenByScope.set(scopeKey, seen);
    }
    if (seen.has(node)) {
      return;
    }
    seen.add(node);
    parents?.add(node);
    onObject(node, path, scopeBase, legacyId, parentBase);
    for (const key of Object.keys(node)) {
      const child = node[key];
      if (isObject(child) && !ArrayBuffer.isView(child)) {
        visit(child, path + "/" + encodePointerToken(key), scopeBase, legacyId);
      }
    }
    parents?.delete(node);
  }
  if (isObject(value) && !ArrayBuffer.isView(value)) {
    visit(value, basePath + "#", basePath);
  }
}
function getSchemaId(value, inheritedLegacyId) {
  if (!isObject(value)) {
    return void 0;
  }
  const legacyId = getSchemaIdMode(value, inheritedLegacyId);
  const schemaId = legacyId === "draft-04" ? value.id : value.$id;
  if (typeof schemaId === "string" && schemaId.length > 0) {
    if (inheritedLegacyId !== void 0 && legacyId && typeof value.$ref === "string" && value.$ref.length > 0) {
      return void 0;
    }
    return schemaId;
  }
  return void 0;
}
function getSchemaIdMode(value, inheritedLegacyId = false) {
  if (!isObject(value)) {
    return inheritedLegacyId;
  }
  const schema = value.$schema;
  if (typeof schema === "string") {
    if (schema.includes("draft-04/")) {
      return "draft-04";
    }
    if (schema.includes("draft-06/")) {
      return "draft-06";
    }
    if (schema.includes("draft-07/")) {
      return "draft-07";
    }
    if (schema.includes("draft/2019-09/") || schema.includes("draft/2020-12/") || schema.includes("oas/3.1/")) {
      return false;
    }
  }
  const openapi = value.openapi;
  if (typeof openapi === "string" && /^3\.1(?:\.|$)/.test(openapi)) {
    return false;
  }
  return inheritedLegacyId;
}
var init_schema_resources = __esm({
  "node_modules/@apidevtools/json-schema-ref-parser/dist/lib/util/schema-resources.js"() {
    init_url();
    init_object();
  }
});

// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/util/reference-location.js
function rememberScalarSource(options, parent, key, source) {
  let parents = scalarSources.get(options);
  if (!parents) {
    parents = /* @__PURE__ */ new WeakMap();
    scalarSources.set(options, parents);
  }
  let sources = parents.get(parent);
  if (!sources) {
    sources = /* @__PURE__ */ new Map();
    parents.set(parent, sources);
  }
  sources.set(key, source);
}
function getScalarSource(options, parent, key) {
  return scalarSources.get(options)?.get(parent)?.get(key);
}
function getReferenceLocation(owner, value) {
  return isObject(value) ? mergedLocations.get(owner)?.get(value) : void 0;
}
function locateChild(owner, parent, key, value) {
  if (parent.child) {
    return parent.child(key, value);
  }
  const known = getReferenceLocation(owner, value);
  if (known) {
    return known;
  }
  const legacyIdScope = getSchemaIdMode(value, parent.legacyIdScope);
  const scopeBase = parent.dynamicIdScope && isObject(value) && !ArrayBuffer.isView(value) ? getSchemaBasePath(parent.scopeBase, value, legacyIdScope) : parent.scopeBase;
  const path = (parent.path.includes("#") ? parent.path : parent.path + "#") + "/" + encodePointerToken(key);
  return { value, path, scopeBase, dynamicIdScope: parent.dynamicIdScope, legacyIdScope };
}
function locateMergedValue(owner, value, target, source, mergeKeys, ignoreSourceRef = true) {
  if (!isObject(value) || !isObject(target.value) || !isObject(source.value)) {
    return { ...target, value };
  }
  const targetObject = target.value;
  const sourceObject = source.value;
  const referenceOrigin = !ignoreSourceRef && Object.hasOwn(sourceObject, "$ref") ? source : target;
  const location2 = {
    ...referenceOrigin,
    value,
    child(key, childValue) {
      const fromSource = (!ignoreSourceRef || key !== "$ref") && Object.hasOwn(sourceObject, key);
      if (!fromSource) {
        return locateChild(owner, target, key, childValue);
      }
      if (!mergeKeys || !isObject(childValue)) {
        return locateChild(owner, source, key, childValue);
      }
      const sourceValue = sourceObject[key];
      const sourceChild = locateChild(owner, source, key, sourceValue);
      if (!isObject(sourceValue) || Array.isArray(sourceValue)) {
        return { ...sourceChild, value: childValue };
      }
      const targetValue = Object.hasOwn(targetObject, key) ? targetObject[key] : void 0;
      if (isObject(targetValue) && !Array.isArray(targetValue)) {
        const known = getReferenceLocation(owner, childValue);
        return known || locateMergedValue(owner, childValue, locateChild(owner, target, key, targetValue), sourceChild, true, false);
      }
      return { ...sourceChild, value: childValue };
    }
  };
  let locations = mergedLocations.get(owner);
  if (!locations) {
    locations = /* @__PURE__ */ new WeakMap();
    mergedLocations.set(owner, locations);
  }
  locations.set(value, location2);
  return location2;
}
var mergedLocations, scalarSources;
var init_reference_location = __esm({
  "node_modules/@apidevtools/json-schema-ref-parser/dist/lib/util/reference-location.js"() {
    init_schema_resources();
    init_object();
    init_url();
    mergedLocations = /* @__PURE__ */ new WeakMap();
    scalarSources = /* @__PURE__ */ new WeakMap();
  }
});

// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/util/errors.js
function toJSON() {
  const pojo = { name: this.name, message: this.message };
  for (const key of getDeepKeys(this, ["name", "message"])) {
    if (typeof key === "string") {
      const value = Reflect.get(this, key);
      const type = typeof value;
      if (!nonJsonTypes.includes(type)) {
        pojo[key] = value;
      }
    }
  }
  return pojo;
}
function getDeepKeys(obj, omit = []) {
  let keys = [];
  let current = obj;
  while (current && current !== objectPrototype) {
    keys = keys.concat(Reflect.ownKeys(current));
    current = Reflect.getPrototypeOf(current);
  }
  const uniqueKeys = new Set(keys);
  for (const key of omit.concat(protectedProps)) {
    uniqueKeys.delete(key);
  }
  return uniqueKeys;
}
function formatSource(path) {
  if (isFileSystemPath(path)) {
    return toFileSystemPath(path);
  }
  try {
    return decodeURI(path);
  } catch {
    return path;
  }
}
function getErrorMessage(err) {
  return typeof err === "object" && err !== null && "message" in err && typeof err.message === "string" ? err.message : void 0;
}
function isHandledError(err) {
  return err instanceof JSONParserError || err instanceof JSONParserErrorGroup;
}
function normalizeError(err) {
  if (err.path === null) {
    err.path = [];
  }
  return err;
}
var nonJsonTypes, protectedProps, objectPrototype, JSONParserError, JSONParserErrorGroup, ParserError, UnmatchedParserError, ResolverError, UnmatchedResolverError, MissingPointerError, TimeoutError, InvalidPointerError;
var init_errors = __esm({
  "node_modules/@apidevtools/json-schema-ref-parser/dist/lib/util/errors.js"() {
    init_url();
    nonJsonTypes = ["function", "symbol", "undefined"];
    protectedProps = ["constructor", "prototype", "__proto__"];
    objectPrototype = Object.prototype;
    JSONParserError = class extends Error {
      name;
      message;
      source;
      path;
      code;
      constructor(message, source, options) {
        super(void 0, options);
        this.code = "EUNKNOWN";
        this.name = "JSONParserError";
        this.message = message;
        this.source = source;
        this.path = null;
      }
      toJSON = toJSON.bind(this);
      get footprint() {
        return `${this.path}+${this.source}+${this.code}+${this.message}`;
      }
    };
    JSONParserErrorGroup = class _JSONParserErrorGroup extends Error {
      files;
      constructor(parser) {
        super();
        this.files = parser;
        this.name = "JSONParserErrorGroup";
        const source = formatSource(parser.$refs._getRoot().path);
        this.message = `${this.errors.length} error${this.errors.length > 1 ? "s" : ""} occurred while reading '${source}'`;
      }
      toJSON = toJSON.bind(this);
      static getParserErrors(parser) {
        const errors = [];
        const footprints = /* @__PURE__ */ new Set();
        const refs = [...Object.values(parser.$refs._$refs), ...Object.values(parser.$refs._aliases)];
        for (const $ref of refs) {
          if ($ref.errors) {
            for (const error of $ref.errors) {
              if (!footprints.has(error.footprint)) {
                footprints.add(error.footprint);
                errors.push(error);
              }
            }
          }
        }
        return errors;
      }
      get errors() {
        return _JSONParserErrorGroup.getParserErrors(this.files);
      }
    };
    ParserError = class extends JSONParserError {
      code = "EPARSER";
      name = "ParserError";
      constructor(message, source, options) {
        super(`Error parsing ${source}: ${message}`, source, options);
      }
    };
    UnmatchedParserError = class extends JSONParserError {
      code = "EUNMATCHEDPARSER";
      name = "UnmatchedParserError";
      constructor(source) {
        super(`Could not find parser for "${source}"`, source);
      }
    };
    ResolverError = class extends JSONParserError {
      code = "ERESOLVER";
      name = "ResolverError";
      ioErrorCode;
      constructor(ex, source, options) {
        super(ex.message || `Error reading file "${source}"`, source, options);
        if ("code" in ex) {
          this.ioErrorCode = String(ex.code);
        }
      }
    };
    UnmatchedResolverError = class extends JSONParserError {
      code = "EUNMATCHEDRESOLVER";
      name = "UnmatchedResolverError";
      constructor(source) {
        super(`Could not find resolver for "${source}"`, source);
      }
    };
    MissingPointerError = class extends JSONParserError {
      code = "EMISSINGPOINTER";
      name = "MissingPointerError";
      targetToken;
      targetRef;
      targetFound;
      parentPath;
      constructor(token, path, targetRef, targetFound, parentPath) {
        super(`Missing $ref pointer "${getHash(path)}". Token "${token}" does not exist.`, stripHash(path));
        this.targetToken = token;
        this.targetRef = targetRef;
        this.targetFound = targetFound;
        this.parentPath = parentPath;
      }
    };
    TimeoutError = class extends JSONParserError {
      code = "ETIMEOUT";
      name = "TimeoutError";
      constructor(timeout) {
        super(`Dereferencing timeout reached: ${timeout}ms`);
      }
    };
    InvalidPointerError = class extends JSONParserError {
      code = "EINVALIDPOINTER";
      name = "InvalidPointerError";
      constructor(pointer, path) {
        super(`Invalid $ref pointer "${pointer}". Pointers must begin with "#/"`, stripHash(path));
      }
    };
  }
});

// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/pointer.js
function safelyDecodeURI(value) {
  try {
    return decodeURI(value);
  } catch {
    return value;
  }
}
function resolvePointerTarget(pointer, reference) {
  const base = pointer.location.dynamicIdScope ? pointer.scopeBase : pointer.location.path || pointer.path;
  return resolve(base, reference);
}
function resolveIf$Ref(pointer, options, nextToken, pathFromRoot, visitedRefPaths = /* @__PURE__ */ new Set(), firstRefPath) {
  let pathChanged = false;
  let currentPathFromRoot = pathFromRoot;
  const addedPaths = [];
  try {
    while (ref_default.isAllowed$Ref(pointer.value, options)) {
      const extended = ref_default.isExtended$Ref(pointer.value);
      const sourceValue = pointer.value;
      const parentPath = pointer.path;
      const $refPath = firstRefPath ?? resolvePointerTarget(pointer, sourceValue.$ref);
      firstRefPath = void 0;
      if ($refPath === pointer.path && !isRootPath(currentPathFromRoot)) {
        pointer.circular = true;
        pointer.chainCircular = true;
        return pathChanged;
      }
      const canonicalPathFromRoot = typeof currentPathFromRoot === "string" ? resolve(pointer.$ref.$refs._getRoot().path, currentPathFromRoot) : currentPathFromRoot;
      if ($refPath === canonicalPathFromRoot && $refPath !== pointer.path) {
        pointer.chainCircular = true;
        return pathChanged;
      }
      if (visitedRefPaths.has($refPath)) {
        pointer.chainCircular = true;
        return pathChanged;
      }
      const maxDepth = options?.dereference?.maxDepth ?? 500;
      if (visitedRefPaths.size >= maxDepth) {
        throw new RangeError(`Maximum dereference depth (${maxDepth}) exceeded at ${pointer.path}. This likely indicates an extremely deep or recursive schema. You can increase this limit with the dereference.maxDepth option.`);
      }
      visitedRefPaths.add($refPath);
      addedPaths.push($refPath);
      const resolved = pointer.$ref.$refs._resolve($refPath, parentPath, options, visitedRefPaths, extended);
      if (resolved === null) {
        return pathChanged;
      }
      pointer.indirections += resolved.indirections + 1;
      pointer.chainCircular ||= resolved.circular || resolved.chainCircular;
      if (extended) {
        if (pointer.chainCircular) {
          return pathChanged;
        }
        if (nextToken !== void 0 && (resolved.value === null || typeof resolved.value !== "object") && Object.hasOwn(sourceValue, nextToken)) {
          return pathChanged;
        }
        pointer.value = ref_default.dereference(sourceValue, resolved.value, options);
        pointer.setLocation(locateMergedValue(pointer.$ref.$refs, pointer.value, resolved.location, pointer.location, options?.dereference?.mergeKeys ?? true));
        return pathChanged;
      } else {
        pointer.$ref = resolved.$ref;
        pointer.path = resolved.path;
        pointer.value = resolved.value;
        pointer.setLocation(resolved.location);
        currentPathFromRoot = parentPath;
        pathChanged = true;
      }
    }
    return pathChanged;
  } finally {
    for (const path of addedPaths) {
      visitedRefPaths.delete(path);
    }
  }
}
function isArrayIndex(token) {
  return /^(?:0|[1-9]\d*)$/.test(token) && Number(token) < 2 ** 32 - 1;
}
function hasOwnToken(value, token) {
  return Object.hasOwn(value, token) && (!Array.isArray(value) || isArrayIndex(token));
}
function setValue(pointer, token, value) {
  if (!isObject(pointer.value)) {
    throw new JSONParserError(`Error assigning $ref pointer "${pointer.path}". 
Cannot set "${token}" of a non-object.`);
  }
  if (Array.isArray(pointer.value)) {
    if (token === "-") {
      token = String(pointer.value.length);
    }
    if (!isArrayIndex(token)) {
      throw new JSONParserError(`Error assigning $ref pointer "${pointer.path}". 
Invalid array index "${token}".`);
    }
  }
  pointer.value[token] = value;
  return value;
}
function assertSafeSetTokens(pointerPath, tokens) {
  for (const token of tokens) {
    if (unsafeSetTokens.has(token)) {
      throw new JSONParserError(`Error assigning $ref pointer "${pointerPath}". 
Unsafe JSON Pointer token "${token}" cannot be used for assignment.`);
    }
  }
}
function unwrapOrThrow(value) {
  if (isHandledError(value)) {
    throw value;
  }
  return value;
}
function isRootPath(pathFromRoot) {
  return typeof pathFromRoot == "string" && Pointer.parse(pathFromRoot).length == 0;
}
function isAliasedResource($ref) {
  return Boolean($ref.path && $ref.path in $ref.$refs._aliases);
}
var nullSymbol, escapedSlash, escapedTilde, unsafeSetTokens, Pointer, pointer_default;
var init_pointer = __esm({
  "node_modules/@apidevtools/json-schema-ref-parser/dist/lib/pointer.js"() {
    init_ref();
    init_url();
    init_errors();
    init_schema_resources();
    init_reference_location();
    nullSymbol = /* @__PURE__ */ Symbol("null");
    escapedSlash = /~1/g;
    escapedTilde = /~0/g;
    unsafeSetTokens = /* @__PURE__ */ new Set(["__proto__", "constructor", "prototype"]);
    Pointer = class _Pointer {
      /**
       * The {@link $Ref} object that contains this {@link Pointer} object.
       */
      $ref;
      /**
       * The file path or URL, containing the JSON pointer in the hash.
       * This path is relative to the path of the main JSON schema file.
       */
      path;
      /**
       * The original path or URL, used for error messages.
       */
      originalPath;
      /**
       * The current base URI used to resolve nested $ref pointers while walking this pointer.
       */
      scopeBase;
      /** The current schema scope's inherited legacy identifier rules, if any. */
      legacyIdScope;
      /** URI provenance of a value, including children assembled by extended references. */
      location;
      /**
       * The value of the JSON pointer.
       * Can be any JSON type, not just objects. Unknown file types are represented as Buffers (byte arrays).
       */
      value;
      /**
       * Indicates whether the pointer references itself.
       */
      circular;
      /**
       * Indicates whether the pointer encountered a cycle elsewhere in its reference chain.
       */
      chainCircular;
      /**
       * The number of indirect references that were traversed to resolve the value.
       * Resolving a single pointer may require resolving multiple $Refs.
       */
      indirections;
      constructor($ref, path, friendlyPath) {
        this.$ref = $ref;
        this.path = path;
        this.originalPath = friendlyPath || path;
        this.scopeBase = $ref.path || stripHash(path);
        this.legacyIdScope = $ref.legacyIdScope;
        this.value = void 0;
        this.circular = false;
        this.chainCircular = false;
        this.indirections = 0;
      }
      /**
       * Resolves the value of a nested property within the given object.
       *
       * @param obj - The object that will be crawled
       * @param options
       * @param pathFromRoot - the path of place that initiated resolving
       *
       * @returns
       * Returns a JSON pointer whose {@link Pointer#value} is the resolved value.
       * If resolving this value required resolving other JSON references, then
       * the {@link Pointer#$ref} and {@link Pointer#path} will reflect the resolution path
       * of the resolved value.
       */
      resolve(obj, options, pathFromRoot, visitedRefPaths = /* @__PURE__ */ new Set(), resolveFinalReference = true) {
        const tokens = _Pointer.parse(this.path, this.originalPath);
        const found = [];
        this.start(obj);
        for (let i = 0; i < tokens.length; i++) {
          const wasCircular = this.circular;
          const wasChainCircular = this.chainCircular;
          const isExtendedRef = ref_default.isExtended$Ref(this.value);
          if (resolveIf$Ref(this, options, tokens[i], pathFromRoot, visitedRefPaths)) {
            this.path = _Pointer.join(this.path, tokens.slice(i));
          } else if (isExtendedRef) {
            this.circular = wasCircular;
            this.chainCircular = wasChainCircular;
          }
          const token = tokens[i];
          const parent = this.value;
          if (parent === null || typeof parent !== "object" && typeof parent !== "function") {
            this.value = null;
            const path = this.$ref.path || "";
            const targetRef = this.path.replace(path, "");
            const targetFound = _Pointer.join("", found);
            const parentPath = pathFromRoot?.replace(path, "");
            throw new MissingPointerError(token, safelyDecodeURI(this.originalPath), targetRef, targetFound, parentPath);
          }
          if (!hasOwnToken(parent, token) || parent[token] === void 0 || parent[token] === null && i === tokens.length - 1) {
            let didFindSubstringSlashMatch = false;
            for (let j = tokens.length - 1; j > i; j--) {
              const joinedToken = tokens.slice(i, j + 1).join("/");
              if (hasOwnToken(parent, joinedToken) && parent[joinedToken] !== void 0) {
                this.value = parent[joinedToken];
                this.setLocation(locateChild(this.$ref.$refs, this.location, joinedToken, this.value));
                i = j;
                didFindSubstringSlashMatch = true;
                break;
              }
            }
            if (didFindSubstringSlashMatch) {
              this.chainCircular = wasChainCircular;
              continue;
            }
            if (hasOwnToken(parent, token) && parent[token] === null) {
              this.value = nullSymbol;
              this.setLocation(locateChild(this.$ref.$refs, this.location, token, null));
              this.chainCircular = wasChainCircular;
              continue;
            }
            this.value = null;
            const path = this.$ref.path || "";
            const targetRef = this.path.replace(path, "");
            const targetFound = _Pointer.join("", found);
            const parentPath = pathFromRoot?.replace(path, "");
            throw new MissingPointerError(token, safelyDecodeURI(this.originalPath), targetRef, targetFound, parentPath);
          } else {
            const child = parent[token];
            const source = options && i < tokens.length - 1 && (child === null || typeof child !== "object") ? getScalarSource(options, parent, token) : void 0;
            this.value = source ?? child;
          }
          this.chainCircular = wasChainCircular;
          found.push(token);
          this.setLocation(locateChild(this.$ref.$refs, this.location, token, this.value));
        }
        if (resolveFinalReference && ref_default.is$Ref(this.value)) {
          const target = resolvePointerTarget(this, this.value.$ref);
          resolveIf$Ref(this, options, void 0, pathFromRoot, visitedRefPaths, target);
        }
        return this;
      }
      /**
       * Sets the value of a nested property within the given object.
       *
       * @param obj - The object that will be crawled
       * @param value - the value to assign
       * @param options
       *
       * @returns
       * Returns the modified object, or an entirely new object if the entire object is overwritten.
       */
      set(obj, value, options) {
        const tokens = _Pointer.parse(this.path);
        let token;
        if (tokens.length === 0) {
          this.value = value;
          return value;
        }
        assertSafeSetTokens(this.path, tokens);
        this.start(obj);
        for (let i = 0; i < tokens.length - 1; i++) {
          token = tokens[i];
          resolveIf$Ref(this, options, token);
          if ((isObject(this.value) || typeof this.value === "function") && hasOwnToken(this.value, token) && this.value[token] !== void 0) {
            this.value = this.value[token];
          } else {
            this.value = setValue(this, token, {});
          }
          this.setLocation(locateChild(this.$ref.$refs, this.location, token, this.value));
        }
        token = tokens[tokens.length - 1];
        resolveIf$Ref(this, options, token);
        setValue(this, token, value);
        return obj;
      }
      /** Establish the value's URI scope before walking any tokens or following references. */
      start(obj) {
        this.value = unwrapOrThrow(obj);
        if (this.$ref.dynamicIdScope && !isAliasedResource(this.$ref)) {
          this.legacyIdScope = getSchemaIdMode(this.value, this.legacyIdScope);
          this.scopeBase = getSchemaBasePath(this.scopeBase, this.value);
        }
        this.setLocation(getReferenceLocation(this.$ref.$refs, this.value) || {
          value: this.value,
          path: this.$ref.path,
          scopeBase: this.scopeBase,
          dynamicIdScope: this.$ref.dynamicIdScope,
          legacyIdScope: this.legacyIdScope
        });
      }
      setLocation(location2) {
        this.location = location2;
        this.scopeBase = location2.scopeBase;
        this.legacyIdScope = location2.legacyIdScope;
      }
      /**
       * Parses a JSON pointer (or a path containing a JSON pointer in the hash)
       * and returns an array of the pointer's tokens.
       * (e.g. "schema.json#/definitions/person/name" => ["definitions", "person", "name"])
       *
       * The pointer is parsed according to RFC 6901
       * {@link https://tools.ietf.org/html/rfc6901#section-3}
       *
       * @param path
       * @param [originalPath]
       * @returns
       */
      static parse(path, originalPath) {
        const pointer = safeDecodeURIComponent(getHash(path).substring(1));
        if (!pointer) {
          return [];
        }
        if (pointer[0] !== "/") {
          throw new InvalidPointerError(pointer, originalPath === void 0 ? path : originalPath);
        }
        const tokens = pointer.slice(1).split("/");
        if (pointer.includes("~")) {
          for (let i = 0; i < tokens.length; i++) {
            tokens[i] = tokens[i].replace(escapedSlash, "/").replace(escapedTilde, "~");
          }
        }
        return tokens;
      }
      /**
       * Creates a JSON pointer path, by joining one or more tokens to a base path.
       *
       * @param base - The base path (e.g. "schema.json#/definitions/person")
       * @param tokens - The token(s) to append (e.g. ["name", "first"])
       * @returns
       */
      static join(base, tokens) {
        if (base.indexOf("#") === -1) {
          base += "#";
        }
        if (typeof tokens === "string") {
          return base + "/" + encodePointerToken(tokens);
        }
        for (const token of tokens) {
          base += "/" + encodePointerToken(token);
        }
        return base;
      }
    };
    pointer_default = Pointer;
  }
});

// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/ref.js
function safelyDecodeURI2(value) {
  try {
    return decodeURI(value);
  } catch {
    return value;
  }
}
function deepMerge(target, source) {
  if (!isObject(target)) {
    return source;
  }
  if (!isObject(source)) {
    return source;
  }
  if (Array.isArray(source) || Array.isArray(target)) {
    return cloneEnumerableProperties(source);
  }
  const output = cloneEnumerableProperties(target);
  for (const key of Object.keys(source)) {
    const sourceValue = source[key];
    let mergedValue;
    if (!isObject(sourceValue)) {
      mergedValue = sourceValue;
    } else if (Array.isArray(sourceValue)) {
      mergedValue = cloneEnumerableProperties(sourceValue);
    } else {
      const targetValue = Object.hasOwn(target, key) ? target[key] : void 0;
      mergedValue = deepMerge(targetValue, sourceValue);
    }
    defineDataProperty(output, key, mergedValue);
  }
  return output;
}
function cloneEnumerableProperties(value) {
  const clone = Array.isArray(value) ? new Array(value.length) : {};
  for (const key of Object.keys(value)) {
    defineDataProperty(clone, key, value[key]);
  }
  return clone;
}
function defineDataProperty(target, key, value) {
  Object.defineProperty(target, key, {
    configurable: true,
    enumerable: true,
    value,
    writable: true
  });
}
var $Ref, ref_default;
var init_ref = __esm({
  "node_modules/@apidevtools/json-schema-ref-parser/dist/lib/ref.js"() {
    init_reference_location();
    init_pointer();
    init_errors();
    init_url();
    $Ref = class _$Ref {
      /**
       * The file path or URL of the referenced file.
       * This path is relative to the path of the main JSON schema file.
       *
       * This path does NOT contain document fragments (JSON pointers). It always references an ENTIRE file.
       * Use methods such as {@link $Ref#get}, {@link $Ref#resolve}, and {@link $Ref#exists} to get
       * specific JSON pointers within the file.
       *
       * @type {string}
       */
      path;
      /** The physical document occurrence represented by a canonical resource alias. */
      sourcePath;
      /**
       * The resolved value of the JSON reference.
       * Can be any JSON type, not just objects. Unknown file types are represented as Buffers (byte arrays).
       *
       * @type {unknown}
       */
      value;
      /**
       * The {@link $Refs} object that contains this {@link $Ref} object.
       *
       * @type {$Refs}
       */
      $refs;
      /**
       * Indicates the type of {@link $Ref#path} (e.g. "file", "http", etc.)
       */
      pathType;
      /**
       * Whether this document/resource should use JSON Schema 2019-09+ nested $id scope semantics.
       */
      dynamicIdScope = false;
      /** The resource's inherited legacy identifier rules, if any. */
      legacyIdScope = false;
      /**
       * Errors collected for this document.
       */
      errors = [];
      constructor($refs, path) {
        this.path = path;
        this.$refs = $refs;
      }
      /**
       * Pushes an error to errors array.
       *
       * @param err - The error to be pushed
       * @returns
       */
      addError(err) {
        const existingErrors = this.errors.map(({ footprint }) => footprint);
        if ("errors" in err) {
          this.errors.push(...err.errors.map(normalizeError).filter(({ footprint }) => !existingErrors.includes(footprint)));
        } else if (!existingErrors.includes(err.footprint)) {
          this.errors.push(normalizeError(err));
        }
      }
      /**
       * Determines whether the given JSON reference exists within this {@link $Ref#value}.
       *
       * @param path - The full path being resolved, optionally with a JSON pointer in the hash
       * @param options
       * @returns
       */
      exists(path, options) {
        try {
          this.resolve(path, options);
          return true;
        } catch {
          return false;
        }
      }
      /**
       * Resolves the given JSON reference within this {@link $Ref#value} and returns the resolved value.
       *
       * @param path - The full path being resolved, optionally with a JSON pointer in the hash
       * @param options
       * @returns - Returns the resolved value
       */
      get(path, options) {
        return this.resolve(path, options)?.value;
      }
      /**
       * Resolves the given JSON reference within this {@link $Ref#value}.
       *
       * @param path - The full path being resolved, optionally with a JSON pointer in the hash
       * @param options
       * @param friendlyPath - The original user-specified path (used for error messages)
       * @param pathFromRoot - The path of `obj` from the schema root
       * @param visitedRefPaths - the active paths in the current reference chain
       * @param resolveFinalReference - whether to follow a `$ref` at the resolved value
       * @returns
       */
      resolve(path, options, friendlyPath, pathFromRoot, visitedRefPaths, resolveFinalReference = true) {
        const pointer = new pointer_default(this, path, friendlyPath);
        try {
          const resolved = pointer.resolve(this.value, options, pathFromRoot, visitedRefPaths, resolveFinalReference);
          if (resolved.value === nullSymbol) {
            resolved.value = null;
          }
          return resolved;
        } catch (err) {
          if (!options || !options.continueOnError || !isHandledError(err)) {
            throw err;
          }
          if (err.path === null) {
            err.path = safePointerToPath(getHash(pathFromRoot));
          }
          if (err instanceof InvalidPointerError) {
            err.source = safelyDecodeURI2(stripHash(pathFromRoot || friendlyPath || path));
          }
          this.addError(err);
          return null;
        }
      }
      /**
       * Sets the value of a nested property within this {@link $Ref#value}.
       * If the property, or any of its parents don't exist, they will be created.
       *
       * @param path - The full path of the property to set, optionally with a JSON pointer in the hash
       * @param value - The value to assign
       */
      set(path, value) {
        const pointer = new pointer_default(this, path);
        this.value = pointer.set(this.value, value);
        if (this.value === nullSymbol) {
          this.value = null;
        }
      }
      /**
       * Determines whether the given value is a JSON reference.
       *
       * @param value - The value to inspect
       * @returns
       */
      static is$Ref(value) {
        return isObject(value) && "$ref" in value && typeof value.$ref === "string" && value.$ref.length > 0;
      }
      /**
       * Determines whether the given value is an external JSON reference.
       *
       * @param value - The value to inspect
       * @returns
       */
      static isExternal$Ref(value) {
        return _$Ref.is$Ref(value) && value.$ref[0] !== "#";
      }
      /**
       * Determines whether the given value is a JSON reference, and whether it is allowed by the options.
       * For example, if it references an external file, then options.resolve.external must be true.
       *
       * @param value - The value to inspect
       * @param options
       * @returns
       */
      static isAllowed$Ref(value, options) {
        if (this.is$Ref(value)) {
          if (value.$ref.substring(0, 2) === "#/" || /^#%2f/i.test(value.$ref) || value.$ref === "#") {
            return true;
          } else if (value.$ref[0] !== "#" && (!options || options.resolve?.external)) {
            return true;
          }
        }
        return false;
      }
      /**
       * Determines whether the given value is a JSON reference that "extends" its resolved value.
       * That is, it has extra properties (in addition to "$ref"), so rather than simply pointing to
       * an existing value, this $ref actually creates a NEW value that is a shallow copy of the resolved
       * value, plus the extra properties.
       *
       * @example: {
         person: {
           properties: {
             firstName: { type: string }
             lastName: { type: string }
           }
         }
         employee: {
           properties: {
             $ref: #/person/properties
             salary: { type: number }
           }
         }
       }
       *  In this example, "employee" is an extended $ref, since it extends "person" with an additional
       *  property (salary).  The result is a NEW value that looks like this:
       *
       *  {
       *    properties: {
       *      firstName: { type: string }
       *      lastName: { type: string }
       *      salary: { type: number }
       *    }
       *  }
       *
       * @param value - The value to inspect
       * @returns
       */
      static isExtended$Ref(value) {
        return _$Ref.is$Ref(value) && Object.keys(value).length > 1;
      }
      /**
       * Returns the resolved value of a JSON Reference.
       * If necessary, the resolved value is merged with the JSON Reference to create a new object
       *
       * @example: {
      person: {
        properties: {
          firstName: { type: string }
          lastName: { type: string }
        }
      }
      employee: {
        properties: {
          $ref: #/person/properties
          salary: { type: number }
        }
      }
      } When "person" and "employee" are merged, you end up with the following object:
       *
       *  {
       *    properties: {
       *      firstName: { type: string }
       *      lastName: { type: string }
       *      salary: { type: number }
       *    }
       *  }
       *
       * @param $ref - The JSON reference object (the one with the "$ref" property)
       * @param resolvedValue - The resolved value, which can be any type
       * @param options - The options
       * @returns - Returns the dereferenced value
       */
      static dereference($ref, resolvedValue, options) {
        if (isObject(resolvedValue) && _$Ref.isExtended$Ref($ref)) {
          const merged = {};
          for (const key of Object.keys($ref)) {
            if (key !== "$ref") {
              defineDataProperty(merged, key, $ref[key]);
            }
          }
          const mergeKeys = options?.dereference?.mergeKeys ?? true;
          for (const key of Object.keys(resolvedValue)) {
            if (!Object.hasOwn(merged, key)) {
              defineDataProperty(merged, key, resolvedValue[key]);
            } else {
              if (mergeKeys && typeof merged[key] === "object" && merged[key] !== null && typeof resolvedValue[key] === "object" && resolvedValue[key] !== null) {
                defineDataProperty(merged, key, deepMerge(resolvedValue[key], merged[key]));
              }
            }
          }
          return merged;
        } else {
          return resolvedValue;
        }
      }
    };
    ref_default = $Ref;
  }
});

// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/refs.js
function getPaths($refs, types) {
  let paths = Object.keys($refs);
  if (types.length > 0 && types[0]) {
    paths = paths.filter((key) => {
      const type = $refs[key].pathType;
      return type !== void 0 && types.includes(type);
    });
  }
  return paths.map((path) => {
    return {
      encoded: path,
      decoded: $refs[path].pathType === "file" ? toFileSystemPath(path, true) : path
    };
  });
}
var $Refs;
var init_refs = __esm({
  "node_modules/@apidevtools/json-schema-ref-parser/dist/lib/refs.js"() {
    init_ref();
    init_url();
    init_convert_path_to_posix();
    $Refs = class {
      /**
       * This property is true if the schema contains any circular references. You may want to check this property before serializing the dereferenced schema as JSON, since JSON.stringify() does not support circular references by default.
       *
       * See https://apidevtools.com/json-schema-ref-parser/docs/refs.html#circular
       */
      circular = false;
      /**
       * Returns the paths/URLs of all the files in your schema (including the main schema file).
       *
       * See https://apidevtools.com/json-schema-ref-parser/docs/refs.html#pathstypes
       *
       * @param types (optional) Optionally only return certain types of paths ("file", "http", etc.)
       */
      paths(...types) {
        const paths = getPaths(this._$refs, types.flat());
        return paths.map((path) => {
          return convertPathToPosix(path.decoded);
        });
      }
      /**
       * Returns a map of paths/URLs to their resolved values. Each document can have a different parser and shape.
       *
       * See https://apidevtools.com/json-schema-ref-parser/docs/refs.html#valuestypes
       *
       * @param types (optional) Optionally only return values from certain locations ("file", "http", etc.)
       */
      values(...types) {
        const $refs = this._$refs;
        const paths = getPaths($refs, types.flat());
        return paths.reduce((obj, path) => {
          obj[convertPathToPosix(path.decoded)] = $refs[path.encoded].value;
          return obj;
        }, {});
      }
      /**
       * Returns `true` if the given path exists in the schema; otherwise, returns `false`
       *
       * See https://apidevtools.com/json-schema-ref-parser/docs/refs.html#existsref
       *
       * @param $ref The JSON Reference path, optionally with a JSON Pointer in the hash
       */
      /**
       * Determines whether the given JSON reference exists.
       *
       * @param path - The path being resolved, optionally with a JSON pointer in the hash
       * @param [options]
       * @returns
       */
      exists(path, options) {
        try {
          return this._resolve(path, "", options) !== null;
        } catch {
          return false;
        }
      }
      /**
       * Resolves the given JSON reference and returns the resolved value.
       *
       * @param path - The path being resolved, with a JSON pointer in the hash
       * @param [options]
       * @returns The value at this pointer. Narrow it before use, since custom parsers can return arbitrary values.
       */
      get(path, options) {
        return this._resolve(path, "", options)?.value;
      }
      /**
       * Sets the value at the given path in the schema. If the property, or any of its parents, don't exist, they will be created.
       *
       * @param path The JSON Reference path, optionally with a JSON Pointer in the hash
       * @param value The value to assign. Can be anything (object, string, number, etc.)
       */
      set(path, value) {
        const absPath = resolve(this._getRoot().path, path);
        const $ref = this._getRef(absPath);
        if (!$ref) {
          throw new Error(`Error resolving $ref pointer "${path}". 
"${stripHash(absPath)}" not found.`);
        }
        $ref.set(absPath, value);
      }
      /**
       * Returns the specified {@link $Ref} object, or undefined.
       *
       * @param path - The path being resolved, optionally with a JSON pointer in the hash
       * @returns
       * @protected
       */
      _get$Ref(path) {
        path = resolve(this._getRoot().path, path);
        return this._getRef(path);
      }
      /**
       * Creates a new {@link $Ref} object and adds it to this {@link $Refs} object.
       *
       * @param path  - The file path or URL of the referenced file
       */
      _add(path) {
        const withoutHash = stripHash(path);
        const $ref = new ref_default(this, withoutHash);
        this._$refs[withoutHash] = $ref;
        this._root$Ref = this._root$Ref || $ref;
        return $ref;
      }
      _addAlias(path, value, pathType, dynamicIdScope = false, legacyIdScope = false, sourcePath) {
        const withoutHash = stripHash(path);
        if (!withoutHash || this._$refs[withoutHash] || this._aliases[withoutHash]) {
          return this._$refs[withoutHash] || this._aliases[withoutHash];
        }
        const $ref = new ref_default(this, withoutHash);
        $ref.pathType = pathType;
        $ref.value = value;
        $ref.dynamicIdScope = dynamicIdScope;
        $ref.legacyIdScope = legacyIdScope;
        $ref.sourcePath = sourcePath;
        this._aliases[withoutHash] = $ref;
        return $ref;
      }
      /**
       * Resolves the given JSON reference.
       *
       * @param path - The path being resolved, optionally with a JSON pointer in the hash
       * @param pathFromRoot - The path of `obj` from the schema root
       * @param [options]
       * @param visitedRefPaths - the active paths in the current reference chain
       * @param resolveFinalReference - whether to follow a `$ref` at the resolved value
       * @returns
       * @protected
       */
      _resolve(path, pathFromRoot, options, visitedRefPaths, resolveFinalReference = true) {
        const absPath = resolve(this._getRoot().path, path);
        const $ref = this._getRef(absPath);
        if (!$ref) {
          throw new Error(`Error resolving $ref pointer "${path}". 
"${stripHash(absPath)}" not found.`);
        }
        return $ref.resolve(absPath, options, path, pathFromRoot, visitedRefPaths, resolveFinalReference);
      }
      /**
       * A map of paths/urls to {@link $Ref} objects
       *
       * @type {object}
       * @protected
       */
      _$refs = {};
      _aliases = {};
      /**
       * The {@link $Ref} object that is the root of the JSON schema.
       *
       * @type {$Ref}
       * @protected
       */
      _root$Ref = null;
      /** Operations that resolve paths require a registered root document. */
      _getRoot() {
        if (!this._root$Ref) {
          throw new Error("No root document has been registered.");
        }
        return this._root$Ref;
      }
      /**
       * Returns a POJO (plain old JavaScript object) for serialization as JSON.
       *
       * @returns {object}
       */
      toJSON = () => this.values();
      _getRef(path) {
        const withoutHash = stripHash(path);
        return this._$refs[withoutHash] || this._aliases[withoutHash];
      }
    };
  }
});

// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/util/plugins.js
function all(plugins) {
  const result = [];
  for (const [name, plugin] of Object.entries(plugins ?? {})) {
    if (plugin && typeof plugin === "object") {
      result.push(Object.assign(plugin, { name }));
    }
  }
  return result;
}
function filter(plugins, method, file, $refs) {
  return plugins.filter((plugin) => {
    const value = plugin[method];
    if (typeof value === "function") {
      return value.call(plugin, file, void 0, $refs);
    }
    if (value instanceof RegExp) {
      value.lastIndex = 0;
      const matches = value.test(file.url);
      value.lastIndex = 0;
      return matches;
    }
    if (typeof value === "string") {
      return value === file.extension;
    }
    if (Array.isArray(value)) {
      return value.includes(file.extension);
    }
    return value;
  });
}
function sort(plugins) {
  return plugins.sort((a, b) => {
    return (a.order ?? Number.MAX_SAFE_INTEGER) - (b.order ?? Number.MAX_SAFE_INTEGER);
  });
}
function isThenable(value) {
  return value !== null && (typeof value === "object" || typeof value === "function") && "then" in value && typeof value.then === "function";
}
async function run(plugins, method, file, $refs) {
  let lastError;
  let index = 0;
  return new Promise((resolve3, reject) => {
    runNextPlugin();
    function runNextPlugin() {
      const plugin = plugins[index++];
      if (!plugin) {
        return reject(lastError);
      }
      let settled = false;
      function fail(error) {
        if (!settled) {
          settled = true;
          lastError = { plugin, error };
          runNextPlugin();
        }
      }
      function succeed(result) {
        if (!settled) {
          settled = true;
          resolve3({ plugin, result });
        }
      }
      const callback = (...[error, result]) => {
        if (error) {
          fail(error);
        } else {
          succeed(result);
        }
      };
      try {
        const action = plugin[method];
        const result = typeof action === "function" ? action.call(plugin, file, callback, $refs) : action;
        if (isThenable(result)) {
          result.then(succeed, fail);
        } else if (result !== void 0) {
          succeed(result);
        } else if (!settled && !acceptsCallback(action)) {
          fail(new Error("No promise has been returned or callback has been called."));
        }
      } catch (e) {
        fail(e);
      }
    }
  });
}
function acceptsCallback(value) {
  return typeof value === "function" && value.length >= 2;
}
var init_plugins = __esm({
  "node_modules/@apidevtools/json-schema-ref-parser/dist/lib/util/plugins.js"() {
  }
});

// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/parse.js
async function parse2(target, $refs, options) {
  let path = typeof target === "string" ? target : target.url;
  const baseUrl = typeof target === "string" ? void 0 : target.baseUrl;
  let reference = typeof target === "string" ? void 0 : target.reference;
  const hashIndex = path.indexOf("#");
  let hash = "";
  if (hashIndex >= 0) {
    hash = path.substring(hashIndex);
    path = path.substring(0, hashIndex);
  }
  if (reference) {
    const referenceHashIndex = reference.indexOf("#");
    if (referenceHashIndex >= 0) {
      reference = reference.substring(0, referenceHashIndex);
    }
  }
  const $ref = $refs._add(path);
  const file = {
    url: path,
    hash,
    extension: getExtension(path),
    ...reference !== void 0 ? { reference } : {},
    ...baseUrl !== void 0 ? { baseUrl } : {}
  };
  try {
    const resolvers = filter(all(options.resolve), "canRead", file, $refs);
    if (!resolvers.length && typeof target !== "string") {
      delete $refs._$refs[path];
      target.unmatched.set(path, target.sourcePath);
      return;
    }
    const resolver = await readFile(file, options, $refs, resolvers);
    $ref.pathType = resolver.plugin.name;
    const resolvedFile = Object.assign(file, { data: resolver.result });
    const parser = await parseFile(resolvedFile, options, $refs);
    $ref.value = parser.result;
    $ref.dynamicIdScope = usesDynamicIdScope($ref.value);
    $ref.legacyIdScope = getSchemaIdMode($ref.value);
    registerSchemaResources($refs, $ref.path, $ref.value, $ref.pathType, $ref.dynamicIdScope);
    return parser.result;
  } catch (err) {
    if (isHandledError(err)) {
      $ref.value = err;
    }
    throw err;
  }
}
async function readFile(file, options, $refs, resolvers) {
  sort(resolvers);
  try {
    return await run(resolvers, "read", file, $refs);
  } catch (err) {
    if (!err && options.continueOnError) {
      throw new UnmatchedResolverError(file.url);
    } else if (!err || typeof err !== "object" || !("error" in err)) {
      throw new SyntaxError(`Unable to resolve $ref pointer "${file.url}"`, { cause: err });
    } else if (err.error instanceof ResolverError) {
      throw err.error;
    } else {
      const cause = err.error instanceof Error ? err.error : new Error(String(err.error));
      throw new ResolverError(cause, file.url, { cause: err.error });
    }
  }
}
async function parseFile(file, options, $refs) {
  const allParsers = all(options.parse);
  const filteredParsers = filter(allParsers, "canParse", file);
  const parsers = filteredParsers.length > 0 ? filteredParsers : allParsers;
  sort(parsers);
  try {
    const parser = await run(parsers, "parse", file, $refs);
    if (!parser.plugin.allowEmpty && isEmpty(parser.result)) {
      throw new SyntaxError(`Error parsing "${file.url}" as ${parser.plugin.name}. 
Parsed value is empty`);
    } else {
      return parser;
    }
  } catch (err) {
    if (!err && options.continueOnError) {
      throw new UnmatchedParserError(file.url);
    } else if (getErrorMessage(err)?.startsWith("Error parsing")) {
      throw err;
    } else if (!err || typeof err !== "object" || !("error" in err)) {
      throw new SyntaxError(`Unable to parse ${file.url}`, { cause: err });
    } else if (err.error instanceof ParserError) {
      throw err.error;
    } else {
      throw new ParserError(getErrorMessage(err.error) ?? String(err.error), file.url, { cause: err.error });
    }
  }
}
function isEmpty(value) {
  return value === void 0 || value === null || typeof value === "object" && Object.keys(value).length === 0 || typeof value === "string" && value.trim().length === 0 || Buffer.isBuffer(value) && value.length === 0;
}
var parse_default;
var init_parse = __esm({
  "node_modules/@apidevtools/json-schema-ref-parser/dist/lib/parse.js"() {
    init_url();
    init_schema_resources();
    init_plugins();
    init_errors();
    parse_default = parse2;
  }
});

// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/parsers/json.js
var json_default;
var init_json = __esm({
  "node_modules/@apidevtools/json-schema-ref-parser/dist/lib/parsers/json.js"() {
    init_errors();
    json_default = {
      /**
       * The order that this parser will run, in relation to other parsers.
       */
      order: 100,
      /**
       * Whether to allow "empty" files. This includes zero-byte files, as well as empty JSON objects.
       */
      allowEmpty: true,
      /**
       * Determines whether this parser can parse a given file reference.
       * Parsers that match will be tried, in order, until one successfully parses the file.
       * Parsers that don't match will be skipped, UNLESS none of the parsers match, in which case
       * every parser will be tried.
       */
      canParse: ".json",
      /**
       * Allow JSON files with byte order marks (BOM)
       */
      allowBOM: true,
      /**
       * Parses the given file as JSON
       */
      async parse(file) {
        let data = file.data;
        if (Buffer.isBuffer(data)) {
          data = data.toString();
        }
        if (typeof data === "string") {
          if (data.trim().length === 0) {
            return;
          }
          if (this.allowBOM && data.charCodeAt(0) === 65279) {
            data = data.slice(1);
          }
          try {
            return JSON.parse(data);
          } catch (e) {
            throw new ParserError(getErrorMessage(e) ?? String(e), file.url);
          }
        } else {
          return data;
        }
      }
    };
  }
});

// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/parsers/yaml.js
var legacyDefaultSchema, yaml_default;
var init_yaml = __esm({
  "node_modules/@apidevtools/json-schema-ref-parser/dist/lib/parsers/yaml.js"() {
    init_errors();
    init_js_yaml();
    legacyDefaultSchema = CORE_SCHEMA.withTags(timestampTag, mergeTag, binaryTag, omapTag, pairsTag, setTag);
    yaml_default = {
      /**
       * The order that this parser will run, in relation to other parsers.
       */
      order: 200,
      /**
       * Whether to allow "empty" files. This includes zero-byte files, as well as empty JSON objects.
       */
      allowEmpty: true,
      /**
       * Determines whether this parser can parse a given file reference.
       * Parsers that match will be tried, in order, until one successfully parses the file.
       * Parsers that don't match will be skipped, UNLESS none of the parsers match, in which case
       * every parser will be tried.
       */
      canParse: [".yaml", ".yml", ".json"],
      // JSON is valid YAML
      /**
       * Parses the given file as YAML
       *
       * @param file           - An object containing information about the referenced file
       * @param file.url       - The full URL of the referenced file
       * @param file.extension - The lowercased file extension (e.g. ".txt", ".html", etc.)
       * @param file.data      - The file contents. This will be whatever data type was returned by the resolver
       * @returns
       */
      async parse(file) {
        let data = file.data;
        if (Buffer.isBuffer(data)) {
          data = data.toString();
        }
        if (typeof data === "string") {
          try {
            return load(data, { schema: CORE_SCHEMA });
          } catch {
            try {
              return load(data, { schema: legacyDefaultSchema });
            } catch (e) {
              try {
                if (loadAll(data, { schema: CORE_SCHEMA }).length === 0) {
                  return void 0;
                }
              } catch {
              }
              throw new ParserError(getErrorMessage(e) || "Parser Error", file.url);
            }
          }
        } else {
          return data;
        }
      }
    };
  }
});

// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/parsers/text.js
var TEXT_REGEXP, text_default;
var init_text = __esm({
  "node_modules/@apidevtools/json-schema-ref-parser/dist/lib/parsers/text.js"() {
    init_errors();
    TEXT_REGEXP = /\.(txt|htm|html|md|xml|js|min|map|css|scss|less|svg)(?:[?#].*)?$/i;
    text_default = {
      /**
       * The order that this parser will run, in relation to other parsers.
       */
      order: 300,
      /**
       * Whether to allow "empty" files (zero bytes).
       */
      allowEmpty: true,
      /**
       * The encoding that the text is expected to be in.
       */
      encoding: "utf8",
      /**
       * Determines whether this parser can parse a given file reference.
       * Parsers that return true will be tried, in order, until one successfully parses the file.
       * Parsers that return false will be skipped, UNLESS all parsers returned false, in which case
       * every parser will be tried.
       */
      canParse(file) {
        return (typeof file.data === "string" || Buffer.isBuffer(file.data)) && TEXT_REGEXP.test(file.url);
      },
      /**
       * Parses the given file as text
       */
      parse(file) {
        if (typeof file.data === "string") {
          return file.data;
        } else if (Buffer.isBuffer(file.data)) {
          return file.data.toString(this.encoding);
        } else {
          throw new ParserError("data is not text", file.url);
        }
      }
    };
  }
});

// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/parsers/binary.js
function isNumericArrayLike(value) {
  if (!value || typeof value !== "object" || !("length" in value)) {
    return false;
  }
  const { length } = value;
  if (typeof length !== "number" || !Number.isSafeInteger(length) || length < 0) {
    return false;
  }
  for (let i = 0; i < length; i++) {
    if (typeof Reflect.get(value, i) !== "number") {
      return false;
    }
  }
  return true;
}
var BINARY_REGEXP, binary_default;
var init_binary = __esm({
  "node_modules/@apidevtools/json-schema-ref-parser/dist/lib/parsers/binary.js"() {
    BINARY_REGEXP = /\.(jpeg|jpg|gif|png|bmp|ico)(?:[?#].*)?$/i;
    binary_default = {
      /**
       * The order that this parser will run, in relation to other parsers.
       */
      order: 400,
      /**
       * Whether to allow "empty" files (zero bytes).
       */
      allowEmpty: true,
      /**
       * Determines whether this parser can parse a given file reference.
       * Parsers that return true will be tried, in order, until one successfully parses the file.
       * Parsers that return false will be skipped, UNLESS all parsers returned false, in which case
       * every parser will be tried.
       */
      canParse(file) {
        return Buffer.isBuffer(file.data) && BINARY_REGEXP.test(file.url);
      },
      /**
       * Parses the given data as a Buffer (byte array).
       */
      parse({ data }) {
        if (Buffer.isBuffer(data)) {
          return data;
        }
        if (data instanceof ArrayBuffer || typeof SharedArrayBuffer !== "undefined" && data instanceof SharedArrayBuffer) {
          return Buffer.from(data);
        }
        if (typeof data === "string" || data instanceof Uint8Array || isNumericArrayLike(data)) {
          return Buffer.from(data);
        }
        if ("type" in data && data.type === "Buffer" && "data" in data && isNumericArrayLike(data.data)) {
          return Buffer.from(data.data);
        }
        throw new TypeError("Expected a string, ArrayBuffer or array of numbers");
      }
    };
  }
});

// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/resolvers/file.js
var file_default;
var init_file = __esm({
  "node_modules/@apidevtools/json-schema-ref-parser/dist/lib/resolvers/file.js"() {
    init_url();
    init_errors();
    file_default = {
      /**
       * The order that this resolver will run, in relation to other resolvers.
       */
      order: 100,
      /**
       * Determines whether this resolver can read a given file reference.
       * Resolvers that return true will be tried, in order, until one successfully resolves the file.
       * Resolvers that return false will not be given a chance to resolve the file.
       */
      canRead(file) {
        return isFileSystemPath(file.url);
      },
      /**
       * Reads the given file and returns its raw contents as a Buffer.
       */
      async read(file) {
        let path;
        const fs = await import("fs");
        try {
          path = toFileSystemPath(file.url);
        } catch (err) {
          const e = err instanceof Error ? err : new Error(String(err));
          e.message = `Malformed URI: ${file.url}: ${e.message}`;
          throw new ResolverError(e, file.url);
        }
        if (path.endsWith("/") || path.endsWith("\\")) {
          path = path.slice(0, -1);
        }
        try {
          return await fs.promises.readFile(path);
        } catch (err) {
          const e = err instanceof Error ? err : new Error(String(err));
          e.message = `Error opening file ${path}: ${e.message}`;
          throw new ResolverError(e, path);
        }
      }
    };
  }
});

// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/resolvers/http.js
function importNodeModule(name) {
  return import(name);
}
async function download(u, httpOptions, _redirects) {
  u = parse(u);
  const redirects = _redirects || [];
  redirects.push(u.href);
  let pendingResponse;
  try {
    let resolvedAddresses;
    if (httpOptions.safeUrlResolver) {
      const safety = await resolveUrlSafety(u.href);
      if (safety.unsafe) {
        throw new Error(`Unsafe URL blocked by safeUrlResolver: ${u.href}`);
      }
      resolvedAddresses = safety.addresses;
    }
    pendingResponse = await get(u, httpOptions, resolvedAddresses);
    const res = pendingResponse.response;
    if (res.status >= 400) {
      throw Object.assign(new Error(`HTTP ERROR ${res.status}`), { status: res.status });
    } else if (res.status >= 300) {
      if (httpOptions.redirects !== void 0 && redirects.length > httpOptions.redirects) {
        const message = `Error downloading ${redirects[0]}. 
Too many redirects: 
  ${redirects.join(" \n  ")}`;
        throw new ResolverError(Object.assign(new Error(message), { status: res.status }));
      } else {
        const location2 = res.getHeader("location");
        if (!location2) {
          throw Object.assign(new Error(`HTTP ${res.status} redirect with no location header`), { status: res.status });
        }
        const redirectTo = resolve(u.href, location2);
        const redirectOptions = parse(redirectTo).origin === u.origin ? httpOptions : withoutSensitiveHeaders(httpOptions);
        return download(redirectTo, redirectOptions, redirects);
      }
    } else {
      return await res.readBody(httpOptions.maxContentLength ?? DEFAULT_MAX_CONTENT_LENGTH);
    }
  } catch (err) {
    const cause = err instanceof Error ? err : new Error(String(err));
    const wrappedError = new Error(`Error downloading ${u.href}: ${cause.message}`, { cause });
    if ("code" in cause) {
      Object.assign(wrappedError, { code: cause.code });
    }
    throw new ResolverError(wrappedError, u.href);
  } finally {
    pendingResponse?.cancelTimeout();
    await pendingResponse?.response.discard();
  }
}
async function get(u, httpOptions, resolvedAddresses) {
  let controller;
  let timeoutId;
  if (httpOptions.timeout && typeof AbortController !== "undefined") {
    const abortController = new AbortController();
    controller = abortController;
    timeoutId = setTimeout(() => abortController.abort(), httpOptions.timeout);
  }
  const cancelTimeout = () => {
    if (timeoutId !== void 0) {
      clearTimeout(timeoutId);
      timeoutId = void 0;
    }
  };
  try {
    const response = resolvedAddresses && resolvedAddresses.length > 0 ? await pinnedGet(u, httpOptions, resolvedAddresses, controller?.signal) : fromFetchResponse(await fetch(u, {
      method: "GET",
      headers: httpOptions.headers || {},
      credentials: httpOptions.withCredentials ? "include" : "same-origin",
      redirect: "manual",
      signal: controller ? controller.signal : null
    }));
    return { response, cancelTimeout };
  } catch (error) {
    cancelTimeout();
    throw error;
  }
}
function fromFetchResponse(response) {
  return {
    status: response.status,
    getHeader: (name) => response.headers.get(name),
    readBody: (maxContentLength) => readFetchBody(response, maxContentLength),
    async discard() {
      if (response.body && !response.bodyUsed) {
        await response.body.cancel().catch(() => void 0);
      }
    }
  };
}
async function readFetchBody(response, maxContentLength) {
  assertContentLengthWithin(response.headers.get("content-length"), maxContentLength);
  if (!response.body) {
    return Buffer.alloc(0);
  }
  const reader = response.body.getReader();
  const chunks = [];
  let received = 0;
  for (; ; ) {
    const { done, value } = await reader.read();
    if (done) {
      return Buffer.concat(chunks, received);
    }
    received += value.byteLength;
    if (received > maxContentLength) {
      await reader.cancel().catch(() => void 0);
      throw contentTooLargeError(maxContentLength);
    }
    chunks.push(value);
  }
}
async function pinnedGet(u, httpOptions, resolvedAddresses, signal) {
  const { request } = await importNodeModule(u.protocol === "https:" ? "node:https" : "node:http");
  const requestOptions = {
    method: "GET",
    headers: pinnedRequestHeaders(httpOptions.headers),
    lookup: createPinnedLookup(u.hostname, resolvedAddresses),
    agent: false,
    autoSelectFamily: true
  };
  if (signal) {
    requestOptions.signal = signal;
  }
  const res = await new Promise((resolve3, reject) => {
    let receivedResponse = false;
    const req = request(u, requestOptions, (response) => {
      receivedResponse = true;
      resolve3(response);
    });
    req.on("error", reject);
    req.on("upgrade", (_response, socket) => {
      socket.destroy();
      reject(new Error("Unexpected HTTP protocol upgrade"));
    });
    req.on("close", () => {
      if (!receivedResponse) {
        reject(new Error("The connection was closed before an HTTP response was received"));
      }
    });
    req.end();
  });
  res.on("error", () => void 0);
  const status = res.statusCode;
  if (status === void 0 || status < 200 || status > 599) {
    res.destroy();
    throw new Error(`Invalid HTTP status code: ${status}`);
  }
  return {
    status,
    getHeader(name) {
      const value = res.headers[name.toLowerCase()];
      return Array.isArray(value) ? value.join(", ") : value ?? null;
    },
    readBody: (maxContentLength) => readIncomingBody(res, maxContentLength, signal),
    async discard() {
      if (!res.destroyed) {
        res.destroy();
      }
    }
  };
}
function pinnedRequestHeaders(headers) {
  const merged = new Headers({ accept: "*/*", "accept-encoding": "gzip, deflate, br", "user-agent": "node" });
  new Headers(headers ?? void 0).forEach((value, name) => merged.set(name, value));
  for (const name of FORBIDDEN_PINNED_REQUEST_HEADERS) {
    merged.delete(name);
  }
  const result = {};
  merged.forEach((value, name) => {
    result[name] = value;
  });
  return result;
}
async function readIncomingBody(res, maxContentLength, signal) {
  assertContentLengthWithin(res.headers["content-length"], maxContentLength);
  const codings = (res.statusCode === 204 || res.statusCode === 205 ? "" : res.headers["content-encoding"] ?? "").split(",").map((coding) => coding.trim().toLowerCase()).filter((coding) => coding && coding !== "identity");
  if (codings.length > MAX_CONTENT_ENCODINGS) {
    throw new Error(`Too many content-encodings: maximum allowed is ${MAX_CONTENT_ENCODINGS}`);
  }
  for (const coding of codings) {
    if (!["gzip", "x-gzip", "deflate", "x-deflate", "br", "zstd"].includes(coding)) {
      throw new Error(`Unsupported content-encoding: ${coding}`);
    }
  }
  const [{ Duplex, Transform, Writable }, { pipeline }, zlib] = await Promise.all([
    importNodeModule("node:stream"),
    importNodeModule("node:stream/promises"),
    importNodeModule("node:zlib")
  ]);
  const incompleteBodyError = new Error("The connection was closed before the response body was complete");
  if (res.destroyed) {
    throw res.errored ?? incompleteBodyError;
  }
  const limitSize = () => {
    let received2 = 0;
    return new Transform({
      transform(chunk, _encoding, callback) {
        received2 += chunk.length;
        callback(received2 > maxContentLength ? contentTooLargeError(maxContentLength) : null, chunk);
      }
    });
  };
  const transforms = [limitSize()];
  for (const coding of codings.reverse()) {
    const decoder = coding === "gzip" || coding === "x-gzip" ? zlib.createGunzip() : coding === "deflate" || coding === "x-deflate" ? createDeflateDecoder(zlib, Duplex) : coding === "br" ? zlib.createBrotliDecompress() : zlib.createZstdDecompress();
    transforms.push(decoder, limitSize());
  }
  const chunks = [];
  let received = 0;
  const collector = new Writable({
    write(chunk, _encoding, callback) {
      chunks.push(chunk);
      received += chunk.length;
      callback();
    }
  });
  try {
    await pipeline([res, ...transforms, collector], signal ? { signal } : {});
  } catch (error) {
    if (error instanceof Error && "code" in error && error.code === "ERR_STREAM_PREMATURE_CLOSE") {
      throw incompleteBodyError;
    }
    throw error;
  }
  return Buffer.concat(chunks, received);
}
function createDeflateDecoder(zlib, Duplex) {
  let decoder;
  return new Duplex({
    read() {
      decoder?.resume();
    },
    write(chunk, encoding, callback) {
      if (!decoder) {
        if (chunk.length === 0) {
          callback();
          return;
        }
        decoder = (chunk[0] & 15) === 8 ? zlib.createInflate() : zlib.createInflateRaw();
        decoder.on("data", (decoded) => {
          if (!this.push(decoded)) {
            decoder?.pause();
          }
        });
        decoder.on("end", () => this.push(null));
        decoder.on("error", (error) => this.destroy(error));
      }
      decoder.write(chunk, encoding, callback);
    },
    final(callback) {
      if (decoder) {
        decoder.end(callback);
      } else {
        this.push(null);
        callback();
      }
    },
    destroy(error, callback) {
      decoder?.destroy();
      callback(error);
    }
  });
}
function assertContentLengthWithin(contentLength, maxContentLength) {
  if (contentLength && Number(contentLength) > maxContentLength) {
    throw contentTooLargeError(maxContentLength);
  }
}
function contentTooLargeError(maxContentLength) {
  return new Error(`Response body exceeds the maxContentLength of ${maxContentLength} bytes`);
}
function createPinnedLookup(hostname, resolvedAddresses) {
  const expectedHostname = normalizeLookupHostname(hostname);
  const pinnedAddresses = resolvedAddresses.map(({ address, family }) => ({ address, family }));
  return (lookupHostname, options, callback) => {
    const normalizedHostname = normalizeLookupHostname(lookupHostname);
    const requestedFamily = options.family === "IPv4" ? 4 : options.family === "IPv6" ? 6 : options.family || 0;
    const candidates = pinnedAddresses.filter(({ family }) => requestedFamily === 0 || family === requestedFamily);
    if (normalizedHostname !== expectedHostname || candidates.length === 0) {
      const error = Object.assign(new Error(`No validated address is available for ${lookupHostname}`), {
        code: "ENOTFOUND"
      });
      callback(error, "", 0);
    } else if (options.all) {
      callback(null, candidates);
    } else {
      const selected = candidates[0];
      callback(null, selected.address, selected.family);
    }
  };
}
function normalizeLookupHostname(hostname) {
  return hostname.replace(/^\[|\]$/g, "").replace(/\.+$/, "").toLowerCase();
}
function withoutSensitiveHeaders(httpOptions) {
  if (!httpOptions.headers) {
    return httpOptions;
  }
  const headers = new Headers(httpOptions.headers);
  headers.delete("authorization");
  headers.delete("proxy-authorization");
  headers.delete("cookie");
  return { ...httpOptions, headers };
}
var DEFAULT_MAX_CONTENT_LENGTH, MAX_CONTENT_ENCODINGS, FORBIDDEN_PINNED_REQUEST_HEADERS, httpResolver, http_default;
var init_http = __esm({
  "node_modules/@apidevtools/json-schema-ref-parser/dist/lib/resolvers/http.js"() {
    init_url();
    init_errors();
    DEFAULT_MAX_CONTENT_LENGTH = 50 * 1024 * 1024;
    MAX_CONTENT_ENCODINGS = 5;
    FORBIDDEN_PINNED_REQUEST_HEADERS = [
      "connection",
      "content-length",
      "expect",
      "host",
      "keep-alive",
      "proxy-connection",
      "te",
      "trailer",
      "transfer-encoding",
      "upgrade"
    ];
    httpResolver = {
      /**
       * The order that this resolver will run, in relation to other resolvers.
       */
      order: 200,
      /**
       * HTTP headers to send when downloading files.
       *
       * @example:
       * {
       *   "User-Agent": "JSON Schema $Ref Parser",
       *   Accept: "application/json"
       * }
       */
      headers: null,
      /**
       * HTTP request timeout (in milliseconds).
       */
      timeout: 6e4,
      // 60 seconds
      /**
       * The maximum number of HTTP redirects to follow.
       * To disable automatic following of redirects, set this to zero.
       */
      redirects: 5,
      /**
       * The `withCredentials` option of XMLHttpRequest.
       * Set this to `true` if you're downloading files from a CORS-enabled server that requires authentication
       */
      withCredentials: false,
      /**
       * Set this to `false` if you want to allow unsafe URLs (e.g., `127.0.0.1`, localhost, and other internal URLs).
       */
      safeUrlResolver: true,
      /**
       * The maximum size of a downloaded file (in bytes), including its decompressed contents.
       */
      maxContentLength: DEFAULT_MAX_CONTENT_LENGTH,
      /**
       * Determines whether this resolver can read a given file reference.
       * Resolvers that return true will be tried in order, until one successfully resolves the file.
       * Resolvers that return false will not be given a chance to resolve the file.
       */
      canRead(file) {
        return isHttp(file.url) && (!this.safeUrlResolver || !isUnsafeUrl(file.url));
      },
      /**
       * Reads the given URL and returns its raw contents as a Buffer.
       */
      read(file) {
        const u = parse(file.url);
        if (typeof window !== "undefined" && !u.protocol) {
          u.protocol = parse(location.href).protocol;
        }
        return download(u, this);
      }
    };
    http_default = httpResolver;
  }
});

// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/options.js
function getNewOptions(options) {
  const defaults = getJsonSchemaRefParserDefaultOptions();
  merge(defaults, options);
  return defaults;
}
function merge(target, source) {
  if (isMergeable(target) && isMergeable(source)) {
    const keys = Object.keys(source).filter((key) => !["__proto__", "constructor", "prototype"].includes(key));
    for (let i = 0; i < keys.length; i++) {
      const key = keys[i];
      const sourceSetting = source[key];
      const targetSetting = target[key];
      if (isMergeable(sourceSetting)) {
        target[key] = merge(isMergeable(targetSetting) ? targetSetting : {}, sourceSetting);
      } else if (sourceSetting !== void 0) {
        target[key] = sourceSetting;
      }
    }
  }
  return target;
}
function isMergeable(val) {
  return val !== null && typeof val === "object" && !Array.isArray(val) && !ArrayBuffer.isView(val) && !(val instanceof RegExp) && !(val instanceof Date) && !(typeof Headers !== "undefined" && val instanceof Headers);
}
var defaultBundleExcludedPathMatcher, defaultDereferenceExcludedPathMatcher, getJsonSchemaRefParserDefaultOptions;
var init_options = __esm({
  "node_modules/@apidevtools/json-schema-ref-parser/dist/lib/options.js"() {
    init_json();
    init_yaml();
    init_text();
    init_binary();
    init_file();
    init_http();
    defaultBundleExcludedPathMatcher = () => false;
    defaultDereferenceExcludedPathMatcher = () => false;
    getJsonSchemaRefParserDefaultOptions = () => {
      return {
        /**
         * Determines how different types of files will be parsed.
         *
         * You can add additional parsers of your own, replace an existing one with
         * your own implementation, or disable any parser by setting it to false.
         */
        parse: {
          json: { ...json_default },
          yaml: { ...yaml_default },
          text: { ...text_default },
          binary: { ...binary_default }
        },
        /**
         * Determines how JSON References will be resolved.
         *
         * You can add additional resolvers of your own, replace an existing one with
         * your own implementation, or disable any resolver by setting it to false.
         */
        resolve: {
          file: { ...file_default },
          http: { ...http_default },
          /**
           * Determines whether external $ref pointers will be resolved.
           * If this option is disabled, then none of above resolvers will be called.
           * Instead, external $ref pointers will simply be ignored.
           *
           * @type {boolean}
           */
          external: true
        },
        /**
         * By default, JSON Schema $Ref Parser throws the first error it encounters. Setting `continueOnError` to `true`
         * causes it to keep processing as much as possible and then throw a single error that contains all errors
         * that were encountered.
         */
        continueOnError: false,
        /**
         * Determines the types of JSON references that are allowed.
         */
        bundle: {
          /**
           * A function, called for each path, which can return true to stop this path and all
           * subpaths from being processed further. This is useful in schemas where some
           * subpaths contain literal $ref keys that should not be changed.
           *
           * @type {function}
           */
          excludedPathMatcher: defaultBundleExcludedPathMatcher
        },
        /**
         * Determines the types of JSON references that are allowed.
         */
        dereference: {
          /**
           * Dereference circular (recursive) JSON references?
           * If false, then a {@link ReferenceError} will be thrown if a circular reference is found.
           * If "ignore", then circular references will not be dereferenced.
           *
           * @type {boolean|string}
           */
          circular: true,
          /**
           * A function, called for each path, which can return true to stop this path and all
           * subpaths from being dereferenced further. This is useful in schemas where some
           * subpaths contain literal $ref keys that should not be dereferenced.
           *
           * @type {function}
           */
          excludedPathMatcher: defaultDereferenceExcludedPathMatcher,
          externalReferenceResolution: "relative",
          mergeKeys: true
        },
        mutateInputSchema: true
      };
    };
  }
});

// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/normalize-args.js
function hasCallback(args) {
  return typeof args[args.length - 1] === "function";
}
function getCallback(args) {
  if (hasCallback(args)) {
    return args.length === 4 ? args[3] : args.length === 3 ? args[2] : args[1];
  }
  return void 0;
}
function normalizeArgs(args, cloneSchema = true) {
  const path = typeof args[0] === "string" ? args[0] : "";
  let schema;
  let settings;
  let callback;
  if (hasCallback(args)) {
    if (args.length === 4) {
      [, schema, settings, callback] = args;
    } else {
      schema = typeof args[0] === "string" ? void 0 : args[0];
      if (args.length === 3) {
        [, settings, callback] = args;
      } else {
        callback = args[1];
      }
    }
  } else if (args.length === 3) {
    [, schema, settings] = args;
  } else {
    schema = typeof args[0] === "string" ? void 0 : args[0];
    settings = args[1];
  }
  const options = getNewOptions(settings);
  if (cloneSchema && !options.mutateInputSchema && typeof schema === "object") {
    schema = structuredClone(schema);
  }
  return { path, schema, options, callback };
}
var normalize_args_default;
var init_normalize_args = __esm({
  "node_modules/@apidevtools/json-schema-ref-parser/dist/lib/normalize-args.js"() {
    init_options();
    normalize_args_default = normalizeArgs;
  }
});

// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/resolve-external/reference-path.js
function resolveReferencePath(base, reference, sourcePath, $refs, options) {
  const target = resolve(base, reference);
  const sourceDocument = stripHash(sourcePath);
  if (reference.startsWith("#") || !isHttp(sourceDocument) || !isFileSystemPath(target)) {
    return target;
  }
  const targetDocument = stripHash(target);
  const alias = $refs._aliases[targetDocument];
  if (!$refs._$refs[targetDocument] && alias?.sourcePath && !isFileSystemPath(alias.sourcePath)) {
    return target;
  }
  const error = new ResolverError(new Error(`Cannot resolve local file "${targetDocument}" from remote schema "${sourceDocument}"`), sourceDocument);
  error.path = safePointerToPath(getHash(sourcePath));
  if (!options.continueOnError) {
    throw error;
  }
  $refs._$refs[sourceDocument].addError(error);
  return void 0;
}
var init_reference_path = __esm({
  "node_modules/@apidevtools/json-schema-ref-parser/dist/lib/resolve-external/reference-path.js"() {
    init_url();
    init_errors();
  }
});

// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/resolve-external/with-matcher.js
function hasObjectValue(occurrence) {
  return isObject(occurrence.value);
}
async function resolveExternalWithMatcher(parser, options, excludedPathMatcher, unmatched) {
  const root = parser.$refs._getRoot();
  const rootPath = root.path;
  const rootScopeBase = root.dynamicIdScope ? getSchemaBasePath(rootPath, parser.schema) : rootPath;
  const context = {
    $refs: parser.$refs,
    options,
    excludedPathMatcher,
    documentLoads: /* @__PURE__ */ new Map(),
    externalDocuments: /* @__PURE__ */ new Set(),
    excludedPaths: /* @__PURE__ */ new Set(),
    unmatched,
    deferred: /* @__PURE__ */ new Map()
  };
  await crawlOccurrence({
    value: parser.schema,
    path: rootPath + "#",
    originPaths: [rootPath + "#"],
    scopeBase: rootScopeBase,
    dynamicIdScope: root.dynamicIdScope,
    legacyIdScope: root.legacyIdScope
  }, "#", void 0, void 0, context);
  await completeExternalDocumentInventory(context);
}
async function resumeAliases(context) {
  while (context.deferred.size) {
    const ready = [];
    for (const [path, occurrences] of context.deferred) {
      if (context.$refs._aliases[path]) {
        context.deferred.delete(path);
        for (const occurrence of occurrences) {
          ready.push(occurrence.resume());
        }
      }
    }
    if (!ready.length && !context.externalDocuments.size) {
      for (const occurrences of context.deferred.values()) {
        for (const occurrence of occurrences) {
          if (occurrence.crawlSiblings) {
            ready.push(occurrence.crawlSiblings());
            delete occurrence.crawlSiblings;
          }
        }
      }
    }
    if (!ready.length) {
      break;
    }
    await Promise.all(ready);
  }
}
async function crawlOccurrence(occurrence, pathFromRoot, activeObjects, activeReferences, context, matcherAlreadyChecked = false) {
  if (!matcherAlreadyChecked && context.excludedPathMatcher(pathFromRoot, occurrence.value)) {
    markExcludedOrigins(occurrence, context);
    return;
  }
  if (!hasObjectValue(occurrence) || ArrayBuffer.isView(occurrence.value) || hasObject(activeObjects, occurrence.value)) {
    return;
  }
  const value = occurrence.value;
  ensureLocationMetadata(occurrence);
  const nextActiveObjects = { value, ...activeObjects ? { parent: activeObjects } : {} };
  if (ref_default.isAllowed$Ref(value, context.options)) {
    const traversed = await crawlReferenceOccurrence(occurrence, value, pathFromRoot, activeReferences, context);
    if (traversed instanceof PendingAlias) {
      const occurrences = context.deferred.get(traversed.path) ?? [];
      const deferred = {
        resume: () => crawlOccurrence(occurrence, pathFromRoot, activeObjects, activeReferences, context, true)
      };
      if (ref_default.isExtended$Ref(value)) {
        deferred.crawlSiblings = () => crawlChildren(occurrence, pathFromRoot, nextActiveObjects, activeReferences, context);
      }
      occurrences.push(deferred);
      context.deferred.set(traversed.path, occurrences);
      return;
    }
    if (!traversed && ref_default.isExtended$Ref(value)) {
      await crawlChildren(occurrence, pathFromRoot, nextActiveObjects, activeReferences, context);
    }
    return;
  }
  await crawlChildren(occurrence, pathFromRoot, nextActiveObjects, activeReferences, context);
}
async function crawlChildren(occurrence, pathFromRoot, activeObjects, activeReferences, context) {
  const value = occurrence.value;
  await Promise.all(Object.keys(value).filter((key) => key !== "$ref" || !ref_default.is$Ref(value)).map(async (key) => {
    const childPathFromRoot = pointer_default.join(pathFromRoot, key);
    if (occurrence.children) {
      if (requiresChildPrecheck(occurrence, key) && context.excludedPathMatcher(childPathFromRoot, void 0)) {
        markExcludedChildOrigins(occurrence, key, context);
        return;
      }
    } else {
      const descriptor = Object.getOwnPropertyDescriptor(value, key);
      if (descriptor?.get && context.excludedPathMatcher(childPathFromRoot, void 0)) {
        markExcludedChildOrigins(occurrence, key, context);
        return;
      }
      const childValue = value[key];
      const child2 = locateChildValue(occurrence, key, childValue);
      if (context.excludedPathMatcher(childPathFromRoot, childValue)) {
        markExcludedChildOrigins(occurrence, key, context);
        return;
      }
      await crawlOccurrence(child2, childPathFromRoot, activeObjects, activeReferences, context, true);
      return;
    }
    const child = locateChild2(occurrence, key);
    if (!child) {
      return;
    }
    if (context.excludedPathMatcher(childPathFromRoot, child.value)) {
      markExcludedChildOrigins(occurrence, key, context);
      return;
    }
    await crawlOccurrence(child, childPathFromRoot, activeObjects, activeReferences, context, true);
  }));
}
async function crawlReferenceOccurrence(source, reference, pathFromRoot, activeReferences, context) {
  const referenceLocation = source.referenceLocation || source;
  ensureLocationMetadata(referenceLocation);
  const external = ref_default.isExternal$Ref(reference);
  const resolutionBase = external && context.options.dereference?.externalReferenceResolution === "root" ? cwd() : referenceLocation.dynamicIdScope ? referenceLocation.scopeBase : referenceLocation.path;
  const resolvedPath = resolveReferencePath(resolutionBase, reference.$ref, referenceLocation.path, context.$refs, context.options);
  if (!resolvedPath || hasReference(activeReferences, resolvedPath)) {
    return false;
  }
  assertReferenceDepth(activeReferences, referenceLocation.path, context.options);
  if (external && !await loadExternalDocument(reference, resolvedPath, resolutionBase, referenceLocation.path, context)) {
    return false;
  }
  const nextActiveReferences = {
    path: resolvedPath,
    depth: (activeReferences?.depth ?? 0) + 1,
    ...activeReferences ? { parent: activeReferences } : {}
  };
  const target = await selectTarget(resolvedPath, pathFromRoot, context, nextActiveReferences);
  if (!target || target instanceof PendingAlias) {
    return target ?? false;
  }
  const effective = mergeReferenceOccurrence(source, target, context.options.dereference?.mergeKeys ?? true);
  await crawlOccurrence(effective, pathFromRoot, void 0, nextActiveReferences, context);
  return true;
}
async function loadExternalDocument(reference, resolvedPath, resolutionBase, path, context) {
  const withoutHash = stripHash(resolvedPath);
  const inFlight = context.documentLoads.get(withoutHash);
  if (inFlight) {
    return inFlight;
  }
  const existing = context.$refs._get$Ref(withoutHash);
  if (existing) {
    markPhysicalExternalDocument(withoutHash, context);
    return !isHandledError(existing.value);
  }
  const load2 = parse_default({
    url: resolvedPath,
    baseUrl: resolutionBase,
    reference: reference.$ref,
    sourcePath: path,
    unmatched: context.unmatched
  }, context.$refs, context.options).then(() => {
    markPhysicalExternalDocument(withoutHash, context);
    return true;
  }).catch((error) => {
    if (!context.options.continueOnError || !isHandledError(error)) {
      throw error;
    }
    if (context.$refs._$refs[withoutHash]) {
      markPhysicalExternalDocument(withoutHash, context);
      error.source = decodeURI(stripHash(path));
      error.path = safePointerToPath(getHash(path));
    }
    return false;
  });
  context.documentLoads.set(withoutHash, load2);
  return load2;
}
function markPhysicalExternalDocument(documentPath, context) {
  if (context.$refs._$refs[documentPath]) {
    context.externalDocuments.add(documentPath);
  }
}
async function completeExternalDocumentInventory(context) {
  const rootPath = stripHash(context.$refs._getRoot().path);
  const documents = context.externalDocuments.values();
  while (true) {
    if (context.deferred.size) {
      await resumeAliases(context);
    }
    const { value: documentPath, done } = documents.next();
    if (done) {
      return;
    }
    context.externalDocuments.delete(documentPath);
    if (documentPath === rootPath) {
      continue;
    }
    const ref = context.$refs._get$Ref(documentPath);
    if (!ref || isHandledError(ref.value) || isPhysicalPathExcluded(ref.path + "#", ref.value, context)) {
      continue;
    }
    const scopeBase = ref.dynamicIdScope ? getSchemaBasePath(ref.path, ref.value) : ref.path;
    await crawlPhysicalOccurrence(ref.value, ref.path + "#", scopeBase, ref.dynamicIdScope, ref.legacyIdScope, void 0, context);
  }
}
async function crawlPhysicalOccurrence(value, path, scopeBase, dynamicIdScope, legacyIdScope, activeObjects, context) {
  if (context.excludedPaths.has(path) || !isObject(value) || ArrayBuffer.isView(value) || hasObject(activeObjects, value)) {
    return;
  }
  const nextActiveObjects = {
    value,
    ...activeObjects ? { parent: activeObjects } : {}
  };
  const tasks = [];
  if (ref_default.isExternal$Ref(value)) {
    const reference = value;
    const resolutionBase = context.options.dereference?.externalReferenceResolution === "root" ? cwd() : dynamicIdScope ? scopeBase : path;
    const resolvedPath = resolveReferencePath(resolutionBase, reference.$ref, path, context.$refs, context.options);
    if (resolvedPath) {
      tasks.push(loadExternalDocument(reference, resolvedPath, resolutionBase, path, context));
    }
  }
  tasks.push(...Object.keys(value).map(async (key) => {
    const childPath = pointer_default.join(path, key);
    if (context.excludedPaths.has(childPath)) {
      return;
    }
    const descriptor = Object.getOwnPropertyDescriptor(value, key);
    if (descriptor?.get && isPhysicalPathExcluded(childPath, void 0, context)) {
      return;
    }
    const child = value[key];
    if (isPhysicalPathExcluded(childPath, child, context)) {
      return;
    }
    const childLegacyIdScope = getSchemaIdMode(child, legacyIdScope);
    const childScopeBase = dynamicIdScope && isObject(child) && !ArrayBuffer.isView(child) ? getSchemaBasePath(scopeBase, child, childLegacyIdScope) : scopeBase;
    await crawlPhysicalOccurrence(child, childPath, childScopeBase, dynamicIdScope, childLegacyIdScope, nextActiveObjects, context);
  }));
  await Promise.all(tasks);
}
function isPhysicalPathExcluded(path, value, context) {
  if (context.excludedPaths.has(path)) {
    return true;
  }
  if (context.excludedPathMatcher(getHash(path), value)) {
    context.excludedPaths.add(normalizePhysicalPath(path));
    return true;
  }
  return false;
}
function markExcludedOrigins(target, context) {
  for (const path of target.originPaths || [target.path]) {
    context.excludedPaths.add(normalizePhysicalPath(path));
  }
}
function markExcludedChildOrigins(parent, key, context) {
  markExcludedOrigins({
    ...parent,
    path: pointer_default.join(parent.path, key),
    originPaths: (parent.originPaths || [parent.path]).map((path) => pointer_default.join(path, key))
  }, context);
}
function normalizePhysicalPath(path) {
  const documentPath = stripHash(path);
  const hash = getHash(path) || "#";
  return documentPath + hash;
}
async function selectTarget(resolvedPath, pathFromRoot, context, activeReferences) {
  const documentPath = stripHash(resolvedPath);
  const ref = context.$refs._get$Ref(documentPath);
  if (!ref && context.unmatched.has(documentPath)) {
    return new PendingAlias(documentPath);
  }
  if (!ref || isHandledError(ref.value)) {
    return;
  }
  const physicalPath = ref.sourcePath || ref.path + "#";
  let current = {
    value: ref.value,
    path: physicalPath,
    originPaths: [physicalPath],
    scopeBase: ref.path,
    dynamicIdScope: ref.dynamicIdScope,
    legacyIdScope: ref.legacyIdScope
  };
  const isAlias = context.$refs._aliases[documentPath] === ref;
  if (current.dynamicIdScope && !isAlias) {
    current.legacyIdScope = getSchemaIdMode(current.value, current.legacyIdScope);
    current.scopeBase = getSchemaBasePath(current.scopeBase, current.value);
  }
  let tokens;
  try {
    tokens = pointer_default.parse(resolvedPath);
  } catch {
    return;
  }
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index];
    const followed = await followIntermediateReferences(current, token, pathFromRoot, context, activeReferences);
    if (!followed || followed instanceof PendingAlias) {
      return followed;
    }
    current = followed;
    let child = locateChild2(current, token);
    if (!child || child.value === void 0 || child.value === null && index === tokens.length - 1) {
      child = void 0;
      for (let end = tokens.length - 1; end > index; end--) {
        const joinedToken = tokens.slice(index, end + 1).join("/");
        const joinedChild = locateChild2(current, joinedToken);
        if (joinedChild?.value !== void 0) {
          child = joinedChild;
          index = end;
          break;
        }
      }
      if (!child) {
        const nullChild = locateChild2(current, token);
        if (!nullChild || nullChild.value !== null) {
          return;
        }
        child = nullChild;
      }
    }
    current = child;
    ensureLocationMetadata(current);
  }
  return current;
}
async function followIntermediateReferences(initial, nextToken, pathFromRoot, context, activeReferences) {
  let current = initial;
  let referenceChain = activeReferences;
  while (ref_default.isAllowed$Ref(current.value, context.options)) {
    const reference = current.value;
    const referenceLocation = current.referenceLocation || current;
    ensureLocationMetadata(referenceLocation);
    const external = ref_default.isExternal$Ref(reference);
    const resolutionBase = external && context.options.dereference?.externalReferenceResolution === "root" ? cwd() : referenceLocation.dynamicIdScope ? referenceLocation.scopeBase : referenceLocation.path;
    const resolvedPath = resolveReferencePath(resolutionBase, reference.$ref, referenceLocation.path, context.$refs, context.options);
    if (!resolvedPath) {
      return;
    }
    if (hasReference(referenceChain, resolvedPath)) {
      return ref_default.isExtended$Ref(reference) ? current : void 0;
    }
    assertReferenceDepth(referenceChain, referenceLocation.path, context.options);
    if (external && !await loadExternalDocument(reference, resolvedPath, resolutionBase, referenceLocation.path, context)) {
      return;
    }
    const nextReferenceChain = {
      path: resolvedPath,
      depth: (referenceChain?.depth ?? 0) + 1,
      ...referenceChain ? { parent: referenceChain } : {}
    };
    const target = await selectTarget(resolvedPath, pathFromRoot, context, nextReferenceChain);
    if (!target || target instanceof PendingAlias) {
      return target;
    }
    if (!isObject(target.value) && Object.hasOwn(reference, nextToken)) {
      return current;
    }
    current = mergeReferenceOccurrence(current, target, context.options.dereference?.mergeKeys ?? true);
    referenceChain = nextReferenceChain;
  }
  return current;
}
function mergeReferenceOccurrence(source, target, mergeKeys) {
  if (!hasObjectValue(source) || !ref_default.isExtended$Ref(source.value) || !hasObjectValue(target)) {
    return target;
  }
  return mergeLocatedObjects(target, source, mergeKeys, true, void 0);
}
function mergeLocatedObjects(target, source, mergeKeys, ignoreSourceRef, activeMerges) {
  const targetObject = target.value;
  const sourceObject = source.value;
  const existing = findActiveMerge(activeMerges, targetObject, sourceObject);
  if (existing) {
    return existing;
  }
  const output = !ignoreSourceRef && Array.isArray(target.value) ? new Array(target.value.length) : {};
  const children = /* @__PURE__ */ new Map();
  const merged = {
    value: output,
    path: target.path,
    originPaths: mergeOriginPaths(target, source),
    scopeBase: target.scopeBase,
    dynamicIdScope: target.dynamicIdScope,
    legacyIdScope: target.legacyIdScope,
    children,
    resolveMetadata() {
      ensureLocationMetadata(target);
      merged.scopeBase = target.scopeBase;
      merged.dynamicIdScope = target.dynamicIdScope;
      merged.legacyIdScope = target.legacyIdScope;
    }
  };
  const nextActiveMerges = {
    target: targetObject,
    source: sourceObject,
    value: merged,
    ...activeMerges ? { parent: activeMerges } : {}
  };
  const sourceKeys = new Set(Object.keys(sourceObject).filter((key) => !(ignoreSourceRef && key === "$ref")));
  const targetKeys = new Set(Object.keys(targetObject));
  const keys = /* @__PURE__ */ new Set([...sourceKeys, ...targetKeys]);
  for (const key of keys) {
    const resolveChild = () => {
      const sourceChild = sourceKeys.has(key) ? locateChild2(source, key) : void 0;
      let child;
      if (!sourceChild) {
        child = locateChild2(target, key) ?? locateChildValue(target, key, void 0);
      } else if (targetKeys.has(key) && mergeKeys && hasObjectValue(sourceChild) && !Array.isArray(sourceChild.value)) {
        const targetChild = locateChild2(target, key);
        child = targetChild && hasObjectValue(targetChild) ? mergeLocatedObjects(targetChild, sourceChild, true, false, nextActiveMerges) : sourceChild;
      } else {
        child = sourceChild;
      }
      children.set(key, child);
      defineDataProperty2(output, key, child.value);
      if (key === "$ref" && typeof child.value === "string") {
        merged.referenceLocation = child.owner || target;
      }
      return child;
    };
    children.set(key, {
      resolve: resolveChild,
      requiresPrecheck: childResolutionMayInvokeAccessor(sourceObject, targetObject, key, sourceKeys.has(key), targetKeys.has(key), mergeKeys)
    });
    defineLazyProperty(output, key, () => locateChild2(merged, key)?.value);
  }
  return merged;
}
function findActiveMerge(chain, target, source) {
  for (let current = chain; current; current = current.parent) {
    if (current.target === target && current.source === source) {
      return current.value;
    }
  }
  return void 0;
}
function locateChild2(parent, key) {
  if (parent.children) {
    const child = parent.children.get(key);
    if (!child || !("resolve" in child)) {
      return child;
    }
    const resolved = child.resolve();
    parent.children.set(key, resolved);
    return resolved;
  }
  const value = parent.value;
  if (value === null || typeof value !== "object" && typeof value !== "function" || !hasOwnToken(value, key)) {
    return;
  }
  return locateChildValue(parent, key, value[key]);
}
function locateChildValue(parent, key, childValue) {
  const child = {
    value: childValue,
    path: pointer_default.join(parent.path, key),
    originPaths: (parent.originPaths || [parent.path]).map((path) => pointer_default.join(path, key)),
    scopeBase: parent.scopeBase,
    dynamicIdScope: parent.dynamicIdScope,
    legacyIdScope: parent.legacyIdScope,
    owner: parent,
    resolveMetadata() {
      ensureLocationMetadata(parent);
      const childLegacyIdScope = getSchemaIdMode(childValue, parent.legacyIdScope);
      child.legacyIdScope = childLegacyIdScope;
      child.scopeBase = parent.dynamicIdScope && isObject(childValue) && !ArrayBuffer.isView(childValue) ? getSchemaBasePath(parent.scopeBase, childValue, childLegacyIdScope) : parent.scopeBase;
    }
  };
  return child;
}
function mergeOriginPaths(target, source) {
  return [.../* @__PURE__ */ new Set([...target.originPaths || [target.path], ...source.originPaths || [source.path]])];
}
function ensureLocationMetadata(value) {
  const resolveMetadata = value.resolveMetadata;
  if (resolveMetadata) {
    delete value.resolveMetadata;
    resolveMetadata();
  }
}
function requiresChildPrecheck(parent, key) {
  const child = parent.children?.get(key);
  return Boolean(child && "resolve" in child && child.requiresPrecheck);
}
function childResolutionMayInvokeAccessor(source, target, key, sourceHasKey, targetHasKey, mergeKeys) {
  const sourceDescriptor = sourceHasKey ? Object.getOwnPropertyDescriptor(source, key) : void 0;
  if (sourceDescriptor?.get) {
    return true;
  }
  if (!sourceHasKey) {
    return Boolean(targetHasKey && Object.getOwnPropertyDescriptor(target, key)?.get);
  }
  const sourceValue = sourceDescriptor?.value;
  const sourceWins = !targetHasKey || !mergeKeys || !isObject(sourceValue) || Array.isArray(sourceValue);
  return !sourceWins && Boolean(Object.getOwnPropertyDescriptor(target, key)?.get);
}
function hasObject(chain, value) {
  for (let current = chain; current; current = current.parent) {
    if (current.value === value) {
      return true;
    }
  }
  return false;
}
function hasReference(chain, path) {
  for (let current = chain; current; current = current.parent) {
    if (current.path === path) {
      return true;
    }
  }
  return false;
}
function assertReferenceDepth(chain, path, options) {
  const maxDepth = options.dereference?.maxDepth ?? 500;
  if ((chain?.depth ?? 0) >= maxDepth) {
    throw new RangeError(`Maximum dereference depth (${maxDepth}) exceeded at ${path}. This likely indicates an extremely deep or recursive schema. You can increase this limit with the dereference.maxDepth option.`);
  }
}
function defineDataProperty2(object, key, value) {
  Object.defineProperty(object, key, {
    value,
    enumerable: true,
    configurable: true,
    writable: true
  });
}
function defineLazyProperty(object, key, get2) {
  Object.defineProperty(object, key, {
    get: get2,
    enumerable: true,
    configurable: true
  });
}
var PendingAlias;
var init_with_matcher = __esm({
  "node_modules/@apidevtools/json-schema-ref-parser/dist/lib/resolve-external/with-matcher.js"() {
    init_ref();
    init_object();
    init_pointer();
    init_parse();
    init_reference_path();
    init_url();
    init_errors();
    init_schema_resources();
    PendingAlias = class {
      path;
      constructor(path) {
        this.path = path;
      }
    };
  }
});

// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/resolve-external.js
async function resolveExternal(parser, options) {
  const nestedMatcher = options.resolve?.excludedPathMatcher;
  if (typeof nestedMatcher === "function") {
    throw new TypeError("Use the top-level resolveExcludedPathMatcher option; resolve keys are resolver plugins.");
  }
  if (!options.resolve?.external) {
    return;
  }
  const unmatched = /* @__PURE__ */ new Map();
  if (options.resolveExcludedPathMatcher) {
    await resolveExternalWithMatcher(parser, options, options.resolveExcludedPathMatcher, unmatched);
  } else {
    const root = parser.$refs._getRoot();
    await crawl(parser.schema, root.path, root.dynamicIdScope, parser.$refs, options, unmatched);
  }
  for (const [path, sourcePath] of unmatched) {
    if (parser.$refs._aliases[path]) {
      continue;
    }
    if (!options.continueOnError) {
      throw new SyntaxError(`Unable to resolve $ref pointer "${path}"`);
    }
    const error = new UnmatchedResolverError(path);
    error.source = decodeURI(stripHash(sourcePath));
    error.path = safePointerToPath(getHash(sourcePath));
    parser.$refs._add(path).value = error;
  }
}
function crawl(value, path, dynamicIdScope, $refs, options, unmatched) {
  const loads = [];
  walkSchema(value, path, dynamicIdScope, (node, sourcePath, scopeBase) => {
    if (!ref_default.isExternal$Ref(node)) {
      return;
    }
    try {
      const reference = node.$ref;
      const fromRoot = options.dereference?.externalReferenceResolution === "root";
      const baseUrl = fromRoot ? cwd() : dynamicIdScope ? scopeBase : sourcePath;
      const target = resolveReferencePath(baseUrl, reference, sourcePath, $refs, options);
      if (!target) {
        return;
      }
      const documentPath = stripHash(target);
      if (!$refs._get$Ref(documentPath) && !unmatched.has(documentPath)) {
        loads.push(loadDocument({ url: target, baseUrl, reference, sourcePath, unmatched }, $refs, options));
      }
    } catch (err) {
      loads.push(Promise.reject(err));
    }
  });
  return Promise.all(loads);
}
async function loadDocument(target, $refs, options) {
  const withoutHash = stripHash(target.url);
  try {
    const result = await parse_default(target, $refs, options);
    const parsedRef = $refs._$refs[withoutHash];
    return parsedRef ? crawl(result, withoutHash, parsedRef.dynamicIdScope, $refs, options, target.unmatched) : [];
  } catch (err) {
    if (!options?.continueOnError || !isHandledError(err)) {
      throw err;
    }
    if ($refs._$refs[withoutHash]) {
      err.source = decodeURI(stripHash(target.sourcePath));
      err.path = safePointerToPath(getHash(target.sourcePath));
    }
    return [];
  }
}
var resolve_external_default;
var init_resolve_external = __esm({
  "node_modules/@apidevtools/json-schema-ref-parser/dist/lib/resolve-external.js"() {
    init_ref();
    init_parse();
    init_reference_path();
    init_with_matcher();
    init_url();
    init_errors();
    init_schema_resources();
    resolve_external_default = resolveExternal;
  }
});

// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/bundle.js
function bundle(parser, options) {
  const root = parser.$refs._getRoot();
  const rootScopeBase = root.dynamicIdScope ? getSchemaBasePath(root.path, parser.schema) : root.path;
  const inventory = [];
  const embeddedResourcePaths = /* @__PURE__ */ new Set([stripHash(root.path), stripHash(rootScopeBase)]);
  const context = {
    seen: /* @__PURE__ */ new Set(),
    isInRoot: createObjectLookup(parser.schema),
    mergedTargets: /* @__PURE__ */ new Map(),
    resources: /* @__PURE__ */ new Map(),
    preservedRefs: /* @__PURE__ */ new WeakSet()
  };
  crawl2(parser, "schema", {
    value: parser.schema,
    path: root.path + "#",
    scopeBase: rootScopeBase,
    dynamicIdScope: root.dynamicIdScope,
    legacyIdScope: root.legacyIdScope
  }, false, "#", 0, inventory, parser.$refs, options, embeddedResourcePaths, context);
  const rootId = getSchemaId(parser.schema);
  const generatedRefs = /* @__PURE__ */ new Map();
  embedSharedTargets(parser.schema, inventory, root.legacyIdScope, context.preservedRefs);
  remap(inventory, options, generatedRefs, context.resources, rootId, rootScopeBase);
  finalizeReferences(parser.schema, inventory, generatedRefs, context.resources, rootScopeBase, root.dynamicIdScope, root.legacyIdScope, options.bundle ?? {});
}
function crawl2(parent, key, location2, nestedIdScope, pathFromRoot, indirections, inventory, $refs, options, embeddedResourcePaths, context, matcherAlreadyChecked = false) {
  if (!isObject(parent)) {
    return;
  }
  const obj = key === null ? parent : parent[key];
  const bundleOptions = options.bundle ?? {};
  const isExcludedPath = bundleOptions.excludedPathMatcher || (() => false);
  if (isObject(obj) && !ArrayBuffer.isView(obj) && (matcherAlreadyChecked || !isExcludedPath(pathFromRoot, obj))) {
    const visited = context.seen.has(obj);
    const isRef = ref_default.isAllowed$Ref(obj, options);
    if (visited && (!isRef || key === null)) {
      return;
    }
    context.seen.add(obj);
    if (context.targetOrigin?.entry.external && location2.dynamicIdScope) {
      const id = getSchemaId(obj, location2.legacyIdScope);
      if (id && !id.startsWith("#")) {
        context.resources.set(obj, {
          base: location2.scopeBase,
          keyword: location2.legacyIdScope === "draft-04" ? "id" : "$id"
        });
      }
    }
    if (isRef) {
      const legacy = location2.legacyIdScope;
      if (pathFromRoot !== "#" && legacy && Object.hasOwn(obj, legacy === "draft-04" ? "id" : "$id")) {
        context.preservedRefs.add(obj);
      }
      inventory$Ref(obj, parent, key, location2.path, location2.scopeBase, location2.dynamicIdScope, nestedIdScope, pathFromRoot, indirections, inventory, $refs, options, embeddedResourcePaths, context);
      if (visited || !ref_default.isExtended$Ref(obj)) {
        return;
      }
    }
    const keys = Object.keys(obj).sort((a, b) => {
      if (a === "definitions" || a === "$defs") {
        return -1;
      } else if (b === "definitions" || b === "$defs") {
        return 1;
      } else {
        return a.length - b.length;
      }
    });
    for (const key2 of keys) {
      if (isRef && key2 === "$ref") {
        continue;
      }
      const keyPathFromRoot = pointer_default.join(pathFromRoot, key2);
      const descriptor = Object.getOwnPropertyDescriptor(obj, key2);
      if (descriptor?.get && isExcludedPath(keyPathFromRoot, void 0)) {
        continue;
      }
      const value = obj[key2];
      if (isExcludedPath(keyPathFromRoot, value)) {
        continue;
      }
      const child = locateChild($refs, location2, key2, value);
      const childHasSchemaIdentifier = child.dynamicIdScope && hasSchemaIdentifier(value, child.legacyIdScope);
      let childEmbeddedResourcePaths = embeddedResourcePaths;
      if (childHasSchemaIdentifier) {
        childEmbeddedResourcePaths = new Set(embeddedResourcePaths);
        childEmbeddedResourcePaths.add(stripHash(child.scopeBase));
      }
      crawl2(obj, key2, child, nestedIdScope || childHasSchemaIdentifier, keyPathFromRoot, indirections, inventory, $refs, options, childEmbeddedResourcePaths, context, true);
      if (ref_default.is$Ref(value)) {
        bundleOptions.onBundle?.(value.$ref, obj[key2], obj, key2);
      }
    }
  }
}
function inventory$Ref($ref, $refParent, $refKey, path, scopeBase, dynamicIdScope, nestedIdScope, pathFromRoot, indirections, inventory, $refs, options, embeddedResourcePaths, context) {
  const shouldResolveOnCwd = ref_default.isExternal$Ref($ref) && options.dereference?.externalReferenceResolution === "root";
  const resolutionBase = shouldResolveOnCwd ? cwd() : dynamicIdScope ? scopeBase : path;
  const $refPath = resolve(resolutionBase, $ref.$ref);
  const refFile = stripHash($refPath);
  const root = $refs._getRoot();
  const rootReference = refFile === root.path || $refs._aliases[refFile]?.value === root.value ? getHash($refPath) : void 0;
  const pointer = $refs._resolve($refPath, pathFromRoot, options);
  if (pointer === null) {
    return;
  }
  let target = pointer.location;
  if (target.child && !pointer.circular && !pointer.chainCircular) {
    const shared = context.mergedTargets.get($refPath);
    if (shared) {
      target = shared;
    } else {
      context.mergedTargets.set($refPath, target);
    }
  }
  const parsed = pointer_default.parse(pathFromRoot);
  const depth = parsed.length;
  const file = stripHash(pointer.path);
  const hash = getHash(pointer.path);
  const alias = $refs._aliases[file];
  const external = file !== root.path && !embeddedResourcePaths.has(file) && !(alias && context.isInRoot(pointer.$ref.value));
  const nestedResource = Boolean(alias) && pointer.$ref.value !== root.value;
  const targetResourceId = getSchemaId(pointer.$ref.value, alias ? pointer.$ref.legacyIdScope : void 0);
  const targetResourceBase = alias ? pointer.$ref.path : pointer.$ref.dynamicIdScope ? getSchemaBasePath(pointer.$ref.path, pointer.$ref.value) : pointer.$ref.path;
  const extended = ref_default.isExtended$Ref($ref);
  indirections += pointer.indirections;
  const existingEntry = findInInventory(inventory, $refParent, $refKey);
  if (existingEntry) {
    if (depth < existingEntry.depth || indirections < existingEntry.indirections) {
      removeFromInventory(inventory, existingEntry);
    } else {
      return;
    }
  }
  if (extended && options.dereference?.mergeKeys !== false) {
    preserveOverlappingRefs($ref, target.value, context.preservedRefs);
  }
  const sourcePath = external && alias?.sourcePath;
  const entry = {
    $ref,
    // The JSON Reference (e.g. {$ref: string})
    currentValue: $ref,
    parent: $refParent,
    // The object that contains this $ref pointer
    key: $refKey,
    // The key in `parent` that is the $ref pointer
    pathFromRoot,
    // The path to the $ref pointer, from the JSON Schema root
    depth,
    // How far from the JSON Schema root is this $ref pointer?
    file: sourcePath ? stripHash(sourcePath) : file,
    hash: sourcePath ? getHash(sourcePath) + hash.slice(1) : hash,
    value: target.value,
    // The resolved value of the $ref pointer
    circular: pointer.circular,
    // Is this $ref pointer DIRECTLY circular? (i.e. it references itself)
    extended,
    // Does this $ref extend its resolved value? (i.e. it has extra properties, in addition to "$ref")
    external,
    // Does this $ref pointer point to a file other than the main JSON Schema file?
    nestedResource,
    // Does this $ref resolve to an embedded schema resource with its own $id?
    indirections,
    // The number of indirect references that were traversed to resolve the value
    scopeBase,
    // The active schema-resource base at the location of this $ref
    dynamicIdScope,
    // Whether this $ref uses nested JSON Schema $id scopes
    nestedIdScope,
    // Whether this $ref will remain inside a non-root $id scope after bundling
    targetResourceBase,
    // The canonical URI of the resource containing the target
    ...targetResourceId === void 0 ? {} : { targetResourceId },
    ...rootReference === void 0 ? {} : { rootReference },
    ...context.targetOrigin && { targetOrigin: context.targetOrigin }
  };
  addToInventory(inventory, entry);
  if (!existingEntry || external) {
    const resolvedScopeBase = pointer.$ref.dynamicIdScope ? pointer.scopeBase : pointer.$ref.path;
    const resolvedNestedIdScope = nestedIdScope || pointer.$ref.dynamicIdScope && hasSchemaIdentifier(pointer.value, pointer.legacyIdScope);
    const resolvedEmbeddedResourcePaths = new Set(embeddedResourcePaths);
    if (pointer.value === pointer.$ref.value && hasSchemaIdentifier(pointer.$ref.value, pointer.$ref.legacyIdScope)) {
      resolvedEmbeddedResourcePaths.add(stripHash(pointer.$ref.path));
      resolvedEmbeddedResourcePaths.add(stripHash(resolvedScopeBase));
    }
    crawl2(target.value, null, target, resolvedNestedIdScope, pathFromRoot, indirections + 1, inventory, $refs, options, resolvedEmbeddedResourcePaths, { ...context, targetOrigin: { entry, path: pathFromRoot, parent: context.targetOrigin } });
  }
}
function preserveOverlappingRefs(source, target, refs) {
  const seen = /* @__PURE__ */ new WeakMap();
  function visit(left, right) {
    let partners = seen.get(left);
    if (partners?.has(right)) {
      return;
    }
    if (!partners) {
      partners = /* @__PURE__ */ new WeakSet();
      seen.set(left, partners);
    }
    partners.add(right);
    for (const key of Object.keys(left)) {
      if (key === "$ref") {
        continue;
      }
      const a = Object.getOwnPropertyDescriptor(left, key)?.value;
      const b = Object.getOwnPropertyDescriptor(right, key)?.value;
      if (!a || !b || typeof a !== "object" || typeof b !== "object" || Array.isArray(a) || Array.isArray(b)) {
        continue;
      }
      if (typeof Object.getOwnPropertyDescriptor(a, "$ref")?.value === "string") {
        refs.add(a);
      }
      if (typeof Object.getOwnPropertyDescriptor(b, "$ref")?.value === "string") {
        refs.add(b);
      }
      visit(a, b);
    }
  }
  if (target && typeof target === "object") {
    visit(source, target);
  }
}
function embedSharedTargets(schema, inventory, legacyIdScope, preservedRefs) {
  if (!isObject(schema) || !inventory.some((entry) => entry.external && (entry.extended || preservedRefs.has(entry.$ref)))) {
    return;
  }
  const byTarget = /* @__PURE__ */ new Map();
  const extendedByPath = /* @__PURE__ */ new Map();
  for (const entry of inventory) {
    if (preservedRefs.has(entry.$ref) || entry.extended && (entry.value === null || typeof entry.value !== "object")) {
      entry.preserveReference = true;
    }
    if (entry.preserveReference || entry.value && typeof entry.value === "object") {
      if (entry.external && entry.extended) {
        extendedByPath.set(entry.file + entry.hash, entry);
      }
      const target = entry.value && typeof entry.value === "object" ? entry.value : entry.file + entry.hash;
      const group = byTarget.get(target);
      if (group) {
        group.push(entry);
      } else {
        byTarget.set(target, [entry]);
      }
    }
  }
  const overriddenTargets = /* @__PURE__ */ new Set();
  for (const entry of inventory) {
    let hash = entry.hash;
    while (hash.includes("/")) {
      hash = hash.slice(0, hash.lastIndexOf("/"));
      const ancestor = extendedByPath.get(entry.file + hash);
      if (ancestor && Object.hasOwn(ancestor.$ref, pointer_default.parse("#" + entry.hash.slice(hash.length))[0])) {
        overriddenTargets.add(ancestor.value);
      }
    }
  }
  const relocated = /* @__PURE__ */ new Map();
  const dynamicIdScope = usesDynamicIdScope(schema);
  const localResources = /* @__PURE__ */ new Map();
  const definitionsToAdd = [];
  for (const entries of byTarget.values()) {
    const preserve = entries.some((entry) => entry.external && entry.preserveReference);
    if (!preserve && entries.length < 2 && !overriddenTargets.has(entries[0].value) || entries.some((entry) => entry.external && !entry.extended && !entry.preserveReference)) {
      continue;
    }
    const first = entries.find((entry) => entry.external);
    if (!first) {
      continue;
    }
    const paths = new Set(entries.map((entry) => entry.pathFromRoot));
    const recursive = entries.some((entry) => findAncestorPath(entry.pathFromRoot, paths) !== void 0);
    if (!preserve && !recursive && !containsSchemaResource(first.value, legacyIdScope)) {
      continue;
    }
    const definition = createSharedDefinition(schema, first, legacyIdScope);
    definitionsToAdd.push(definition);
    const path = definition.pathFromRoot;
    for (const entry of entries) {
      relocated.set(entry, path);
      if (!dynamicIdScope) {
        const hashes = localResources.get(entry.file) ?? /* @__PURE__ */ new Map();
        hashes.set(entry.hash, path);
        localResources.set(entry.file, hashes);
      }
    }
  }
  if (relocated.size) {
    for (const entry of inventory) {
      const hashes = !entry.external && localResources.get(entry.file);
      if (hashes) {
        const hash = hashes.has(entry.hash) ? entry.hash : findAncestorPath(entry.hash, hashes);
        if (hash !== void 0) {
          const destination = hashes.get(hash);
          if (destination !== void 0) {
            entry.embeddedTargetPath = pointer_default.join(destination, pointer_default.parse("#" + entry.hash.slice(hash.length)));
          }
        }
      }
      for (let origin = entry.targetOrigin; origin; origin = origin.parent) {
        const destination = relocated.get(origin.entry);
        if (destination !== void 0) {
          entry.pathFromRoot = destination + entry.pathFromRoot.slice(origin.path.length);
          entry.depth = pointer_default.parse(entry.pathFromRoot).length;
          break;
        }
      }
    }
    for (const definition of definitionsToAdd) {
      addToInventory(inventory, definition);
    }
  }
}
function createSharedDefinition(schema, first, legacyIdScope) {
  let candidate = schema;
  let ownerPath = "#";
  let keyword = legacyIdScope || "definitions" in schema && !("$defs" in schema) ? "definitions" : "$defs";
  if (typeof schema.openapi === "string") {
    candidate = schema.components ??= {};
    ownerPath = "#/components";
    keyword = "schemas";
  } else if (typeof schema.swagger === "string") {
    keyword = "definitions";
  }
  let definitions;
  if (isObject(candidate) && !Array.isArray(candidate)) {
    const existing = candidate[keyword];
    if (existing === void 0) {
      definitions = candidate[keyword] = {};
    } else if (isObject(existing) && !Array.isArray(existing)) {
      definitions = existing;
    }
  }
  if (!definitions) {
    ownerPath = first.pathFromRoot;
    keyword = "$defs";
    while (Object.hasOwn(first.$ref, keyword)) {
      keyword = "_" + keyword;
    }
    definitions = first.$ref[keyword] = {};
  }
  const fileName = first.file.split("/").pop() || "resource";
  const name = keyword === "schemas" || typeof schema.swagger === "string" ? fileName.replace(/[^A-Za-z0-9._-]+/g, "_") : fileName;
  let key = name;
  let suffix = 2;
  while (Object.hasOwn(definitions, key)) {
    key = name + "-" + suffix++;
  }
  const path = pointer_default.join(ownerPath, [keyword, key]);
  const ref = { $ref: first.file + first.hash };
  Object.defineProperty(definitions, key, { value: ref, enumerable: true, configurable: true, writable: true });
  return {
    ...first,
    $ref: ref,
    currentValue: ref,
    parent: definitions,
    key,
    pathFromRoot: path,
    depth: pointer_default.parse(path).length,
    circular: false,
    extended: false,
    preserveReference: false
  };
}
function findAncestorPath(path, paths) {
  let index = path.lastIndexOf("/");
  while (index !== -1) {
    const ancestor = path.slice(0, index);
    if (paths.has(ancestor)) {
      return ancestor;
    }
    index = ancestor.lastIndexOf("/");
  }
  return void 0;
}
function containsSchemaResource(value, legacyIdScope) {
  const seen = /* @__PURE__ */ new Set();
  function visit(node, legacy) {
    if (!node || typeof node !== "object" || ArrayBuffer.isView(node) || seen.has(node)) {
      return false;
    }
    seen.add(node);
    legacy = getSchemaIdMode(node, legacy);
    return Boolean(getSchemaId(node, legacy)) || Object.keys(node).some((key) => {
      const descriptor = Object.getOwnPropertyDescriptor(node, key);
      return descriptor && "value" in descriptor && visit(descriptor.value, legacy);
    });
  }
  return visit(value, legacyIdScope);
}
function remap(inventory, options, generatedRefs, resources, rootId, rootScopeBase) {
  inventory.sort((a, b) => {
    if (a.file !== b.file) {
      return a.file < b.file ? -1 : 1;
    } else if (a.hash !== b.hash) {
      return a.hash < b.hash ? -1 : 1;
    } else if (a.circular !== b.circular) {
      return a.circular ? -1 : 1;
    } else if (a.extended !== b.extended) {
      return a.extended ? 1 : -1;
    } else if (Boolean(a.preserveReference) !== Boolean(b.preserveReference)) {
      return a.preserveReference ? 1 : -1;
    } else if (a.indirections !== b.indirections) {
      return a.indirections - b.indirections;
    } else if (a.depth !== b.depth) {
      return a.depth - b.depth;
    } else {
      const aDefinitionsIndex = Math.max(a.pathFromRoot.lastIndexOf("/definitions"), a.pathFromRoot.lastIndexOf("/$defs"));
      const bDefinitionsIndex = Math.max(b.pathFromRoot.lastIndexOf("/definitions"), b.pathFromRoot.lastIndexOf("/$defs"));
      if (aDefinitionsIndex !== bDefinitionsIndex) {
        return bDefinitionsIndex - aDefinitionsIndex;
      } else {
        return a.pathFromRoot.length - b.pathFromRoot.length;
      }
    }
  });
  let previous;
  let siblingKeys;
  const recursiveEntries = [];
  const extendedEntries = [];
  function inline(entry) {
    if (entry.extended && !entry.circular) {
      extendedEntries.push(entry);
    } else {
      replaceReference(entry, ref_default.dereference(entry.$ref, entry.value, options));
    }
  }
  for (const entry of inventory) {
    const bundleOpts = options.bundle ?? {};
    if (entry.embeddedTargetPath !== void 0) {
      entry.$ref.$ref = entry.embeddedTargetPath;
      generatedRefs.set(entry.$ref, entry.embeddedTargetPath);
    } else if (!entry.external) {
      if (entry.rootReference !== void 0 && !entry.nestedIdScope && (bundleOpts.optimizeInternalRefs === false || !entry.nestedResource)) {
        entry.$ref.$ref = bundleOpts.optimizeInternalRefs === false ? entry.rootReference : entry.hash;
      } else if (bundleOpts.optimizeInternalRefs !== false) {
        const targetResourceBase = stripHash(entry.targetResourceBase);
        const locationResourceBase = stripHash(entry.scopeBase);
        if (targetResourceBase !== locationResourceBase) {
          entry.$ref.$ref = referenceToResource(entry);
        } else if (!entry.nestedResource) {
          entry.$ref.$ref = entry.hash;
        }
      }
    } else if (previous && entry.file === previous.file && entry.hash === previous.hash && !siblingKeys) {
      entry.$ref.$ref = qualifyPathFromRoot(entry, previous.pathFromRoot, rootId, rootScopeBase);
      generatedRefs.set(entry.$ref, previous.pathFromRoot);
    } else if (previous && entry.file === previous.file && entry.hash.startsWith(previous.hash + "/")) {
      const tokens = pointer_default.parse("#" + entry.hash.slice(previous.hash.length));
      if (previous.pathFromRoot.startsWith(entry.pathFromRoot + "/")) {
        inline(entry);
        recursiveEntries.push(entry);
      } else if (siblingKeys?.has(tokens[0])) {
        inline(entry);
        if (createObjectLookup(entry.value)(entry.parent)) {
          recursiveEntries.push(entry);
        }
      } else {
        const subPath = pointer_default.join(previous.pathFromRoot, tokens);
        entry.$ref.$ref = qualifyPathFromRoot(entry, subPath, rootId, rootScopeBase);
        generatedRefs.set(entry.$ref, subPath);
      }
    } else {
      previous = entry;
      siblingKeys = entry.extended ? new Set(Object.keys(entry.$ref).filter((key) => key !== "$ref")) : void 0;
      inline(entry);
      if (entry.circular && isObject(entry.currentValue)) {
        entry.currentValue.$ref = entry.pathFromRoot;
        generatedRefs.set(entry.currentValue, entry.pathFromRoot);
      }
    }
  }
  for (const entry of extendedEntries.sort((a, b) => b.depth - a.depth)) {
    const merged = ref_default.dereference(entry.$ref, entry.value, options);
    const resource = isObject(entry.value) && resources.get(entry.value);
    if (resource && isObject(merged) && !Object.hasOwn(entry.$ref, resource.keyword)) {
      resources.set(merged, resource);
    }
    replaceReference(entry, merged);
  }
  for (const entry of recursiveEntries) {
    preserveRecursiveTargets(entry, inventory, generatedRefs, rootId, rootScopeBase);
  }
}
function replaceReference(entry, value) {
  if (entry.key !== null) {
    entry.currentValue = entry.parent[entry.key] = value;
  }
}
function preserveRecursiveTargets(entry, inventory, generatedRefs, rootId, rootScopeBase) {
  const targets = new Set(inventory.map((candidate) => candidate.value));
  targets.add(entry.currentValue);
  const paths = /* @__PURE__ */ new Map();
  const activeTargets = /* @__PURE__ */ new Map();
  const parents = /* @__PURE__ */ new Map();
  const refScopes = /* @__PURE__ */ new Map();
  function copy(value, path, scope, legacyIdScope = false) {
    if (!isObject(value) || ArrayBuffer.isView(value)) {
      return value;
    }
    const recursivePath = activeTargets.get(value);
    if (recursivePath !== void 0) {
      const ref = { $ref: qualifyPathFromRoot(scope, recursivePath, rootId, rootScopeBase) };
      generatedRefs.set(ref, recursivePath);
      return ref;
    }
    const parent = parents.get(value);
    if (parent && parent.targetCount === activeTargets.size) {
      return parent.copy;
    }
    legacyIdScope = getSchemaIdMode(value, legacyIdScope);
    if (hasSchemaIdentifier(value, legacyIdScope)) {
      scope = {
        ...scope,
        scopeBase: getSchemaBasePath(scope.scopeBase, value, legacyIdScope),
        dynamicIdScope: true,
        nestedIdScope: true
      };
    }
    if (targets.has(value)) {
      if (!paths.has(value)) {
        paths.set(value, path);
      }
      activeTargets.set(value, path);
    }
    if (ref_default.is$Ref(value)) {
      refScopes.set(value, scope);
      activeTargets.delete(value);
      return value;
    }
    const result = Array.isArray(value) ? new Array(value.length) : {};
    parents.set(value, { copy: result, targetCount: activeTargets.size });
    for (const key of Object.keys(value)) {
      Object.defineProperty(result, key, {
        value: copy(value[key], pointer_default.join(path, key), scope, legacyIdScope),
        writable: true,
        enumerable: true,
        configurable: true
      });
    }
    activeTargets.delete(value);
    if (parent) {
      parents.set(value, parent);
    } else {
      parents.delete(value);
    }
    return result;
  }
  replaceReference(entry, copy(entry.currentValue, entry.pathFromRoot, {
    ...entry,
    scopeBase: entry.nestedIdScope ? entry.scopeBase : rootScopeBase ?? entry.scopeBase
  }));
  const relocated = [];
  for (const { value, file, hash } of inventory) {
    const path = isObject(value) ? paths.get(value) : void 0;
    if (path !== void 0) {
      relocated.push({ file, hash, path });
    }
  }
  relocated.sort((a, b) => b.hash.length - a.hash.length);
  for (const candidate of inventory) {
    if (!candidate.external || candidate.circular || !ref_default.is$Ref(candidate.currentValue)) {
      continue;
    }
    const target = relocated.find((target2) => target2.file === candidate.file && (target2.hash === candidate.hash || candidate.hash.startsWith(target2.hash + "/")));
    if (target) {
      const path = pointer_default.join(target.path, pointer_default.parse("#" + candidate.hash.slice(target.hash.length)));
      candidate.currentValue.$ref = qualifyPathFromRoot(refScopes.get(candidate.currentValue) ?? candidate, path, rootId, rootScopeBase);
      generatedRefs.set(candidate.currentValue, path);
    }
  }
}
function addToInventory(inventory, entry) {
  let index = inventoryIndexes.get(inventory);
  if (!index) {
    index = /* @__PURE__ */ new Map();
    inventoryIndexes.set(inventory, index);
  }
  let keys = index.get(entry.parent);
  if (!keys) {
    keys = /* @__PURE__ */ new Map();
    index.set(entry.parent, keys);
  }
  keys.set(entry.key, entry);
  inventory.push(entry);
}
function findInInventory(inventory, $refParent, $refKey) {
  return inventoryIndexes.get(inventory)?.get($refParent)?.get($refKey);
}
function removeFromInventory(inventory, entry) {
  const index = inventory.indexOf(entry);
  inventory.splice(index, 1);
  inventoryIndexes.get(inventory)?.get(entry.parent)?.delete(entry.key);
}
function finalizeReferences(schema, inventory, generatedRefs, resources, rootScopeBase, dynamicIdScope, legacyIdScope, options) {
  if (inventory.length === 0 || options.optimizeInternalRefs === false && (!dynamicIdScope || !generatedRefs.size && !resources.size)) {
    return;
  }
  const trackedRefs = /* @__PURE__ */ new Set([...inventory.map((entry) => entry.currentValue), ...generatedRefs.keys()]);
  const references = [];
  const resourceRoots = /* @__PURE__ */ new Map();
  const isExcludedPath = !options.excludedPathMatcher || options.excludedPathMatcher === defaultBundleExcludedPathMatcher ? void 0 : options.excludedPathMatcher;
  const trackPaths = dynamicIdScope || !!isExcludedPath;
  const parents = trackPaths ? /* @__PURE__ */ new Set() : void 0;
  const visited = dynamicIdScope && !isExcludedPath ? /* @__PURE__ */ new Map() : void 0;
  function visit(value, path, scopeBase, legacyId, resource) {
    if (!isObject(value) || ArrayBuffer.isView(value)) {
      return;
    }
    if (parents ? parents.has(value) : resourceRoots.has(value)) {
      return;
    }
    legacyId = getSchemaIdMode(value, legacyId);
    if (dynamicIdScope && path !== "#") {
      let nextBase = getSchemaBasePath(scopeBase, value, legacyId);
      const imported = resources.get(value);
      if (imported && imported.base !== nextBase && getSchemaId(value, legacyId)) {
        value[imported.keyword] = relocatedId(scopeBase, imported.base);
        nextBase = imported.base;
      }
      if (stripHash(nextBase) !== stripHash(scopeBase)) {
        resource = { value, path };
      }
      scopeBase = nextBase;
    }
    if (visited) {
      const context = JSON.stringify([legacyId, scopeBase, resource.path]);
      const contexts = visited.get(value);
      if (contexts?.has(context)) {
        return;
      }
      if (contexts) {
        contexts.add(context);
      } else {
        visited.set(value, /* @__PURE__ */ new Set([context]));
      }
    }
    parents?.add(value);
    if (!resourceRoots.has(value)) {
      resourceRoots.set(value, resource.value);
    } else if (resourceRoots.get(value) !== resource.value) {
      resourceRoots.set(value, void 0);
    }
    if (trackedRefs.has(value) && ref_default.is$Ref(value)) {
      references.push({ value, resource });
    }
    for (const key of Object.keys(value)) {
      const childPath = trackPaths ? pointer_default.join(path, key) : path;
      if (isExcludedPath && Object.getOwnPropertyDescriptor(value, key)?.get && isExcludedPath(childPath, void 0)) {
        continue;
      }
      const child = value[key];
      if (!isExcludedPath?.(childPath, child)) {
        visit(child, childPath, scopeBase, legacyId, resource);
      }
    }
    parents?.delete(value);
  }
  if (!isExcludedPath?.("#", schema) && isObject(schema)) {
    visit(schema, "#", rootScopeBase, legacyIdScope, { value: schema, path: "#" });
  }
  const rewrites = /* @__PURE__ */ new Map();
  function propose(value, ref) {
    if (!rewrites.has(value)) {
      rewrites.set(value, ref);
    } else if (rewrites.get(value) !== ref) {
      rewrites.set(value, void 0);
    }
  }
  function applyRewrites() {
    for (const [value, ref] of rewrites) {
      if (ref !== void 0 && ref !== value.$ref) {
        value.$ref = ref;
      }
    }
    rewrites.clear();
  }
  if (dynamicIdScope) {
    for (const { value, resource } of references) {
      const target = generatedRefs.get(value);
      if (target === void 0) {
        continue;
      }
      const insideResource = target === resource.path || target.startsWith(resource.path + "/");
      propose(value, insideResource ? "#" + target.slice(resource.path.length) : value.$ref.startsWith("#") ? stripHash(rootScopeBase) + target : value.$ref);
    }
    applyRewrites();
  }
  if (options.optimizeInternalRefs !== false) {
    for (const { value, resource } of references) {
      propose(value, resolvePathThroughRefs(resource.value, value.$ref, resourceRoots));
    }
    applyRewrites();
  }
}
function resolvePathThroughRefs(schema, refPath, resourceRoots) {
  if (!isInternalPointer(refPath)) {
    return refPath;
  }
  const segments = pointer_default.parse(refPath);
  let current = schema;
  const resolvedSegments = [];
  for (const seg of segments) {
    if (!isObject(current) || resourceRoots.get(current) !== schema) {
      return refPath;
    }
    if (!Object.prototype.hasOwnProperty.call(current, seg) && "$ref" in current && typeof current.$ref === "string" && isInternalPointer(current.$ref)) {
      const targetSegments = pointer_default.parse(current.$ref);
      resolvedSegments.length = 0;
      resolvedSegments.push(...targetSegments);
      current = walkPath(schema, current.$ref, resourceRoots);
      if (!isObject(current)) {
        return refPath;
      }
    }
    current = current[seg];
    resolvedSegments.push(seg);
  }
  return pointer_default.join("#", resolvedSegments);
}
function walkPath(schema, path, resourceRoots) {
  if (!isInternalPointer(path)) {
    return void 0;
  }
  const segments = pointer_default.parse(path);
  let current = schema;
  for (const seg of segments) {
    if (!isObject(current) || resourceRoots.get(current) !== schema) {
      return void 0;
    }
    current = current[seg];
  }
  return current;
}
function relocatedId(parent, target) {
  const from = stripQuery(stripHash(parent)).split("/");
  const to = target.split("/");
  from.pop();
  let common = 0;
  while (common < from.length && common < to.length - 1 && from[common] === to[common]) {
    common++;
  }
  if (common < from.length && getProtocol(target) && getProtocol(target) !== "file") {
    return target;
  }
  const relative = "../".repeat(from.length - common) + to.slice(common).join("/") || "./";
  return resolve(parent, relative) === target ? relative : target;
}
function isInternalPointer(path) {
  return path[0] === "#" && safeDecodeURIComponent(path.substring(1)).startsWith("/");
}
function qualifyPathFromRoot(entry, pathFromRoot, rootId, rootScopeBase) {
  if (!entry.dynamicIdScope || !entry.nestedIdScope || !rootScopeBase) {
    return pathFromRoot;
  }
  let rootResource = rootScopeBase;
  if (rootId && stripHash(resolve(entry.scopeBase, rootId)) === stripHash(rootScopeBase)) {
    rootResource = rootId;
  }
  return stripHash(rootResource) + pathFromRoot;
}
function referenceToResource(entry) {
  let resourceReference = stripHash(entry.targetResourceBase);
  if (typeof entry.$ref.$ref === "string" && stripHash(resolve(entry.scopeBase, entry.$ref.$ref)) === resourceReference) {
    return entry.$ref.$ref;
  }
  if (entry.targetResourceId && stripHash(resolve(entry.scopeBase, entry.targetResourceId)) === resourceReference) {
    resourceReference = entry.targetResourceId;
  }
  return entry.hash === "#" ? resourceReference : resourceReference + entry.hash;
}
function hasSchemaIdentifier(value, legacyIdScope = false) {
  return getSchemaId(value, legacyIdScope) !== void 0;
}
function createObjectLookup(root) {
  const seen = /* @__PURE__ */ new Set();
  let sought;
  function* visit(value) {
    if (!isObject(value) || seen.has(value)) {
      return;
    }
    seen.add(value);
    if (value === sought) {
      yield;
    }
    if (!ArrayBuffer.isView(value)) {
      for (const key of Object.keys(value)) {
        yield* visit(value[key]);
      }
    }
  }
  const objects = visit(root);
  return (target) => {
    if (!target || typeof target !== "object") {
      return false;
    }
    if (seen.has(target)) {
      return true;
    }
    sought = target;
    return !objects.next().done;
  };
}
var inventoryIndexes, bundle_default;
var init_bundle = __esm({
  "node_modules/@apidevtools/json-schema-ref-parser/dist/lib/bundle.js"() {
    init_ref();
    init_pointer();
    init_url();
    init_schema_resources();
    init_reference_location();
    init_options();
    inventoryIndexes = /* @__PURE__ */ new WeakMap();
    bundle_default = bundle;
  }
});

// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/dereference.js
function dereference(parser, options) {
  const start = Date.now();
  const root = parser.$refs._getRoot();
  const rootScopeBase = root.dynamicIdScope ? getSchemaBasePath(root.path, parser.schema) : root.path;
  const derefOptions = options.dereference ?? {};
  const traversal = { processedObjects: /* @__PURE__ */ new Map(), cache: /* @__PURE__ */ new Map() };
  if (derefOptions.cloneReferences && derefOptions.excludedPathMatcher && derefOptions.excludedPathMatcher !== defaultDereferenceExcludedPathMatcher) {
    traversal.pending = [];
  }
  const dereferenced = crawl3(parser.schema, root.path, rootScopeBase, root.dynamicIdScope, root.legacyIdScope, "#", /* @__PURE__ */ new Set(), traversal, parser.$refs, options, start, 0);
  if (traversal.pending) {
    for (const change of traversal.pending) {
      replaceReference2(change.parent, change.key, change.value, derefOptions);
    }
  }
  parser.$refs.circular = dereferenced.circular;
  parser.schema = isScalar(dereferenced.value) ? dereferenced.value : schemaObject(dereferenced.value);
}
function crawl3(obj, path, scopeBase, dynamicIdScope, legacyIdScope, pathFromRoot, parents, traversal, $refs, options, startTime, depth, location2) {
  const { processedObjects, pending } = traversal;
  const result = {
    value: obj,
    circular: false
  };
  checkDereferenceTimeout(startTime, options);
  const derefOptions = options.dereference ?? {};
  const maxDepth = derefOptions.maxDepth ?? 500;
  if (depth > maxDepth) {
    throw new RangeError(`Maximum dereference depth (${maxDepth}) exceeded at ${pathFromRoot}. This likely indicates an extremely deep or recursive schema. You can increase this limit with the dereference.maxDepth option.`);
  }
  if (!isObject(obj)) {
    return result;
  }
  const isExcludedPath = derefOptions.excludedPathMatcher || (() => false);
  if (derefOptions.circular === "ignore" || !processedObjects.has(obj)) {
    if (!ArrayBuffer.isView(obj) && !isExcludedPath(pathFromRoot, obj)) {
      parents.add(obj);
      processedObjects.set(obj, false);
      const currentLocation = location2 || getReferenceLocation($refs, obj) || {
        value: obj,
        path,
        scopeBase,
        dynamicIdScope,
        legacyIdScope
      };
      if (ref_default.isAllowed$Ref(obj, options)) {
        const dereferenced = dereference$Ref(obj, currentLocation.path, currentLocation.scopeBase, currentLocation.dynamicIdScope, pathFromRoot, parents, traversal, $refs, options, startTime, depth, currentLocation);
        result.circular = dereferenced.circular;
        result.value = dereferenced.value;
      } else {
        for (const key of Object.keys(obj)) {
          checkDereferenceTimeout(startTime, options);
          const keyPathFromRoot = pointer_default.join(pathFromRoot, key);
          const descriptor = Object.getOwnPropertyDescriptor(obj, key);
          if (descriptor?.get && isExcludedPath(keyPathFromRoot, void 0)) {
            continue;
          }
          const value = obj[key];
          if (isExcludedPath(keyPathFromRoot, value)) {
            continue;
          }
          const childLocation = locateChild($refs, currentLocation, key, value);
          let circular;
          if (ref_default.isAllowed$Ref(value, options)) {
            const dereferenced = dereference$Ref(value, childLocation.path, childLocation.scopeBase, childLocation.dynamicIdScope, keyPathFromRoot, parents, traversal, $refs, options, startTime, depth, childLocation);
            circular = dereferenced.circular;
            if (obj[key] !== dereferenced.value) {
              let assignedValue = dereferenced.value;
              if (pending) {
                pending.push({ parent: obj, key, value: assignedValue });
              } else {
                if (!isObject(assignedValue) && ref_default.isExtended$Ref(value)) {
                  rememberScalarSource(options, obj, key, value);
                }
                if (derefOptions.cloneReferences && !circular && isObject(assignedValue)) {
                  assignedValue = structuredClone(assignedValue);
                }
                replaceReference2(obj, key, assignedValue, derefOptions);
              }
            }
          } else {
            if (!isObject(value) || !parents.has(value)) {
              const dereferenced = crawl3(value, childLocation.path, childLocation.scopeBase, childLocation.dynamicIdScope, childLocation.legacyIdScope, keyPathFromRoot, parents, traversal, $refs, options, startTime, depth + 1, childLocation);
              circular = dereferenced.circular;
              if (obj[key] !== dereferenced.value) {
                obj[key] = dereferenced.value;
              }
            } else {
              circular = foundCircularReference(pointer_default.join(path, key), $refs, options);
            }
          }
          result.circular = result.circular || circular;
        }
      }
      parents.delete(obj);
      processedObjects.set(obj, result.circular);
    }
  } else {
    result.circular = processedObjects.get(obj) || false;
  }
  return result;
}
function dereference$Ref($ref, path, scopeBase, dynamicIdScope, pathFromRoot, parents, traversal, $refs, options, startTime, depth, location2) {
  const isExternalRef = ref_default.isExternal$Ref($ref);
  const shouldResolveOnCwd = isExternalRef && options?.dereference?.externalReferenceResolution === "root";
  const resolutionBase = shouldResolveOnCwd ? cwd() : dynamicIdScope ? scopeBase : path;
  const $refPath = resolve(resolutionBase, $ref.$ref);
  const cache = traversal.cache.get($refPath);
  if (cache && !ref_default.isExtended$Ref($ref)) {
    if (!cache.circular) {
      return cache;
    }
    if (cache.relocated || !ref_default.is$Ref(cache.value) || cache.value.$ref === $ref.$ref) {
      foundCircularReference(path, $refs, options);
      return cache;
    }
  }
  const pointer = $refs._resolve($refPath, path, options);
  if (pointer === null) {
    return {
      circular: false,
      value: null
    };
  }
  const directCircular = pointer.circular;
  let circular = directCircular || pointer.chainCircular || isObject(pointer.value) && parents.has(pointer.value);
  if (circular) {
    foundCircularReference(path, $refs, options);
  }
  let dereferencedValue = ref_default.dereference($ref, pointer.value, options);
  const targetLocation = pointer.location;
  const dereferencedLocation = ref_default.isExtended$Ref($ref) ? locateMergedValue($refs, dereferencedValue, targetLocation, location2, options.dereference?.mergeKeys ?? true) : targetLocation;
  if (!circular) {
    const occurrence = traversal.pending ? { processedObjects: /* @__PURE__ */ new Map(), cache: traversal.cache, pending: [] } : traversal;
    const dereferenced = crawl3(dereferencedValue, dereferencedLocation.path, dereferencedLocation.scopeBase, dereferencedLocation.dynamicIdScope, dereferencedLocation.legacyIdScope, pathFromRoot, parents, occurrence, $refs, options, startTime, depth + 1, dereferencedLocation);
    circular = dereferenced.circular;
    dereferencedValue = dereferenced.value;
    if (occurrence.pending && traversal.pending) {
      if (!circular) {
        dereferencedValue = cloneWithReplacements(dereferencedValue, occurrence.pending, options.dereference ?? {});
      } else if (options.dereference?.circular !== "ignore") {
        for (const change of occurrence.pending) {
          traversal.pending.push(change);
        }
      }
    }
    if (circular && cache?.circular) {
      foundCircularReference(path, $refs, options);
    }
  }
  let relocated = false;
  if (circular && !directCircular && options.dereference?.circular === "ignore") {
    dereferencedValue = $ref;
  } else if (pointer.chainCircular && ref_default.is$Ref(dereferencedValue)) {
    const targetDocument = stripHash(pointer.$ref.sourcePath ?? pointer.$ref.path);
    if (targetDocument !== $refs._getRoot().path || stripHash(scopeBase) !== stripHash(targetLocation.scopeBase)) {
      const useInsertionPath = directCircular && !dynamicIdScope && !targetLocation.dynamicIdScope;
      dereferencedValue = { ...dereferencedValue, $ref: useInsertionPath ? pathFromRoot : $refPath };
      relocated = true;
    }
  }
  const dereferencedObject = {
    circular,
    relocated,
    value: dereferencedValue
  };
  if ((!traversal.pending || relocated) && !ref_default.isExtended$Ref($ref)) {
    traversal.cache.set($refPath, dereferencedObject);
  }
  return dereferencedObject;
}
function cloneWithReplacements(value, changes, options) {
  if (!changes.length) {
    return isObject(value) ? structuredClone(value) : value;
  }
  const copy = structuredClone({ value, parents: changes.map((change) => change.parent) });
  for (const [index, change] of changes.entries()) {
    replaceReference2(copy.parents[index], change.key, change.value, options);
  }
  return copy.value;
}
function replaceReference2(parent, key, value, options) {
  const reference = parent[key];
  if (!ref_default.is$Ref(reference)) {
    return;
  }
  parent[key] = value;
  if (options.preservedProperties && !Array.isArray(reference) && isObject(value) && !Array.isArray(value)) {
    for (const prop of options.preservedProperties) {
      if (prop !== void 0 && prop in reference) {
        value[prop] = reference[prop];
      }
    }
  }
  options.onDereference?.(reference.$ref, value, parent, key);
}
function checkDereferenceTimeout(startTime, options) {
  if (options && options.timeoutMs) {
    if (Date.now() - startTime > options.timeoutMs) {
      throw new TimeoutError(options.timeoutMs);
    }
  }
}
function foundCircularReference(keyPath, $refs, options) {
  $refs.circular = true;
  options.dereference?.onCircular?.(keyPath);
  if (!options.dereference?.circular) {
    const error = new ReferenceError(`Circular $ref pointer found at ${keyPath}`);
    throw error;
  }
  return true;
}
var dereference_default;
var init_dereference = __esm({
  "node_modules/@apidevtools/json-schema-ref-parser/dist/lib/dereference.js"() {
    init_ref();
    init_object();
    init_pointer();
    init_url();
    init_schema_resources();
    init_options();
    init_errors();
    init_reference_location();
    dereference_default = dereference;
  }
});

// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/util/next.js
function makeNext() {
  if (typeof process === "object" && typeof process.nextTick === "function") {
    return process.nextTick;
  } else if (typeof setImmediate === "function") {
    return setImmediate;
  } else {
    return function next(f) {
      setTimeout(f, 0);
    };
  }
}
var next_default;
var init_next = __esm({
  "node_modules/@apidevtools/json-schema-ref-parser/dist/lib/util/next.js"() {
    next_default = makeNext();
  }
});

// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/util/maybe.js
function maybe(cb, promise) {
  if (cb) {
    promise.then(function(result) {
      next_default(function() {
        cb(null, result);
      });
    }, function(reason) {
      const error = reason instanceof Error ? reason : new Error(typeof reason === "string" ? reason : "Operation failed", { cause: reason });
      next_default(function() {
        cb(error);
      });
    });
    return void 0;
  } else {
    return promise;
  }
}
var init_maybe = __esm({
  "node_modules/@apidevtools/json-schema-ref-parser/dist/lib/util/maybe.js"() {
    init_next();
  }
});

// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/index.js
var lib_exports = {};
__export(lib_exports, {
  $RefParser: () => $RefParser,
  $Refs: () => $Refs,
  FileResolver: () => file_default,
  HTTPResolver: () => http_default,
  InvalidPointerError: () => InvalidPointerError,
  JSONParserError: () => JSONParserError,
  JSONParserErrorGroup: () => JSONParserErrorGroup,
  MissingPointerError: () => MissingPointerError,
  ParserError: () => ParserError,
  ResolverError: () => ResolverError,
  UnmatchedParserError: () => UnmatchedParserError,
  UnmatchedResolverError: () => UnmatchedResolverError,
  bundle: () => bundle2,
  default: () => lib_default,
  dereference: () => dereference2,
  dereferenceInternal: () => dereference_default,
  getJsonSchemaRefParserDefaultOptions: () => getJsonSchemaRefParserDefaultOptions,
  isHandledError: () => isHandledError,
  isUnsafeUrl: () => isUnsafeUrl,
  jsonSchemaParserNormalizeArgs: () => normalize_args_default,
  parse: () => parse3,
  resolve: () => resolve2
});
function loadSchema(parser, operation, { path, schema, options }) {
  return parser[operation](path, schema, options);
}
function isBuffer(value) {
  return typeof Buffer !== "undefined" && Buffer.isBuffer(value);
}
function rejectNormalizationError(args, err) {
  return maybe(getCallback(args), Promise.reject(err));
}
function finalize(parser) {
  const errors = JSONParserErrorGroup.getParserErrors(parser);
  if (errors.length > 0) {
    throw new JSONParserErrorGroup(parser);
  }
}
var $RefParser, lib_default, parse3, resolve2, bundle2, dereference2;
var init_lib = __esm({
  "node_modules/@apidevtools/json-schema-ref-parser/dist/lib/index.js"() {
    init_refs();
    init_parse();
    init_normalize_args();
    init_resolve_external();
    init_bundle();
    init_dereference();
    init_url();
    init_file();
    init_http();
    init_errors();
    init_object();
    init_maybe();
    init_schema_resources();
    init_options();
    init_url();
    $RefParser = class _$RefParser {
      /**
       * The parsed (and possibly dereferenced) JSON schema object
       *
       * @type {object}
       * @readonly
       */
      schema = null;
      /**
       * The resolved JSON references
       *
       * @type {$Refs}
       * @readonly
       */
      $refs = new $Refs();
      async parse(...input) {
        let args;
        try {
          args = normalize_args_default(input);
        } catch (err) {
          return rejectNormalizationError(input, err);
        }
        let promise;
        const hasSchema = args.schema !== void 0 && args.schema !== null;
        if (!args.path && !hasSchema) {
          const err = new Error(`Expected a file path, URL, or object. Got ${args.path || args.schema}`);
          return maybe(args.callback, Promise.reject(err));
        }
        this.schema = null;
        this.$refs = new $Refs();
        try {
          let pathType = "http";
          if (isFileSystemPath(args.path)) {
            args.path = fromFileSystemPath(args.path);
            pathType = "file";
          }
          args.path = resolve(cwd(), args.path);
          if (hasSchema && (typeof args.schema === "object" || typeof args.schema === "boolean")) {
            const $ref = this.$refs._add(args.path);
            $ref.value = args.schema;
            $ref.pathType = pathType;
            $ref.dynamicIdScope = usesDynamicIdScope($ref.value);
            $ref.legacyIdScope = getSchemaIdMode($ref.value);
            registerSchemaResources(this.$refs, $ref.path, $ref.value, $ref.pathType, $ref.dynamicIdScope);
            promise = Promise.resolve(args.schema);
          } else {
            promise = parse_default(args.path, this.$refs, args.options);
          }
          const result = await promise;
          if (typeof result === "boolean" || result !== null && typeof result === "object" && !isBuffer(result)) {
            this.schema = typeof result === "boolean" ? result : schemaObject(result);
            return maybe(args.callback, Promise.resolve(this.schema));
          } else if (args.options.continueOnError) {
            return maybe(args.callback, Promise.resolve(null));
          } else {
            throw new SyntaxError(`"${this.$refs._getRoot().path || result}" is not a valid JSON Schema`);
          }
        } catch (err) {
          if (!args.options.continueOnError || !isHandledError(err)) {
            return maybe(args.callback, Promise.reject(err));
          }
          if (this.$refs._$refs[stripHash(args.path)]) {
            this.$refs._$refs[stripHash(args.path)].addError(err);
          }
          return maybe(args.callback, Promise.resolve(null));
        }
      }
      static parse(...args) {
        return new _$RefParser().parse(...args);
      }
      async resolve(...input) {
        let args;
        try {
          args = normalize_args_default(input, false);
        } catch (err) {
          return rejectNormalizationError(input, err);
        }
        try {
          await loadSchema(this, "parse", args);
          await resolve_external_default(this, args.options);
          finalize(this);
          return maybe(args.callback, Promise.resolve(this.$refs));
        } catch (err) {
          return maybe(args.callback, Promise.reject(err));
        }
      }
      static resolve(...args) {
        return new _$RefParser().resolve(...args);
      }
      static bundle(...args) {
        return new _$RefParser().bundle(...args);
      }
      async bundle(...input) {
        let args;
        try {
          args = normalize_args_default(input, false);
        } catch (err) {
          return rejectNormalizationError(input, err);
        }
        try {
          await loadSchema(this, "resolve", args);
          bundle_default(this, args.options);
          finalize(this);
          return maybe(args.callback, Promise.resolve(this.schema));
        } catch (err) {
          return maybe(args.callback, Promise.reject(err));
        }
      }
      static dereference(...args) {
        return new _$RefParser().dereference(...args);
      }
      async dereference(...input) {
        let args;
        try {
          args = normalize_args_default(input, false);
        } catch (err) {
          return rejectNormalizationError(input, err);
        }
        try {
          await loadSchema(this, "resolve", args);
          dereference_default(this, args.options);
          finalize(this);
          return maybe(args.callback, Promise.resolve(this.schema));
        } catch (err) {
          return maybe(args.callback, Promise.reject(err));
        }
      }
    };
    lib_default = $RefParser;
    parse3 = $RefParser.parse;
    resolve2 = $RefParser.resolve;
    bundle2 = $RefParser.bundle;
    dereference2 = $RefParser.dereference;
  }
});

// node_modules/@apidevtools/swagger-parser/lib/options.js
var require_options = __commonJS({
  "node_modules/@apidevtools/swagger-parser/lib/options.js"(exports, module) {
    "use strict";
    var { getJsonSchemaRefParserDefaultOptions: getJsonSchemaRefParserDefaultOptions2 } = (init_lib(), __toCommonJS(lib_exports));
    var schemaValidator = require_schema4();
    var specValidator = require_spec();
    module.exports = ParserOptions;
    function merge2(target, source) {
      if (isMergeable2(source)) {
        const keys = Object.keys(source).filter((key) => !["__proto__", "constructor", "prototype"].includes(key));
        for (let i = 0; i < keys.length; i++) {
          const key = keys[i];
          const sourceSetting = source[key];
          const targetSetting = target[key];
          if (isMergeable2(sourceSetting)) {
            target[key] = merge2(targetSetting || {}, sourceSetting);
          } else if (sourceSetting !== void 0) {
            target[key] = sourceSetting;
          }
        }
      }
      return target;
    }
    function isMergeable2(val) {
      return val && typeof val === "object" && !Array.isArray(val) && !(val instanceof RegExp) && !(val instanceof Date);
    }
    function ParserOptions(_options) {
      const defaultOptions = getJsonSchemaRefParserDefaultOptions2();
      const options = merge2(defaultOptions, ParserOptions.defaults);
      return merge2(options, _options);
    }
    ParserOptions.defaults = {
      /**
       * Determines how the API definition will be validated.
       *
       * You can add additional validators of your own, replace an existing one with
       * your own implemenation, or disable any validator by setting it to false.
       */
      validate: {
        schema: schemaValidator,
        spec: specValidator
      }
    };
  }
});

// node_modules/call-me-maybe/src/next.js
var require_next = __commonJS({
  "node_modules/call-me-maybe/src/next.js"(exports, module) {
    "use strict";
    function makeNext2() {
      if (typeof process === "object" && typeof process.nextTick === "function") {
        return process.nextTick;
      } else if (typeof setImmediate === "function") {
        return setImmediate;
      } else {
        return function next(f) {
          setTimeout(f, 0);
        };
      }
    }
    module.exports = makeNext2();
  }
});

// node_modules/call-me-maybe/src/maybe.js
var require_maybe = __commonJS({
  "node_modules/call-me-maybe/src/maybe.js"(exports, module) {
    "use strict";
    var next = require_next();
    module.exports = function maybe2(cb, promise) {
      if (cb) {
        promise.then(function(result) {
          next(function() {
            cb(null, result);
          });
        }, function(err) {
          next(function() {
            cb(err);
          });
        });
        return void 0;
      } else {
        return promise;
      }
    };
  }
});

// node_modules/@apidevtools/swagger-parser/lib/index.js
var require_lib3 = __commonJS({
  "node_modules/@apidevtools/swagger-parser/lib/index.js"(exports, module) {
    var validateSchema = require_schema4();
    var validateSpec = require_spec();
    var {
      jsonSchemaParserNormalizeArgs: normalizeArgs2,
      dereferenceInternal: dereference3,
      $RefParser: $RefParser2
    } = (init_lib(), __toCommonJS(lib_exports));
    var util = require_util();
    var Options = require_options();
    var maybe2 = require_maybe();
    var supported31Versions = ["3.1.0", "3.1.1", "3.1.2"];
    var supported30Versions = ["3.0.0", "3.0.1", "3.0.2", "3.0.3", "3.0.4"];
    var supportedVersions = [...supported31Versions, ...supported30Versions];
    var SwaggerParser = class extends $RefParser2 {
      /**
       * Parses the given Swagger API.
       * This method does not resolve any JSON references.
       * It just reads a single file in JSON or YAML format, and parse it as a JavaScript object.
       *
       * @param {string} [path] - The file path or URL of the JSON schema
       * @param {object} [api] - The Swagger API object. This object will be used instead of reading from `path`.
       * @param {ParserOptions} [options] - Options that determine how the API is parsed
       * @param {Function} [callback] - An error-first callback. The second parameter is the parsed API object.
       * @returns {Promise} - The returned promise resolves with the parsed API object.
       */
      async parse(path, api, options, callback) {
        let args = normalizeArgs2(arguments);
        args.options = new Options(args.options);
        try {
          let schema = await super.parse(args.path, args.schema, args.options);
          if (schema.swagger) {
            if (typeof schema.swagger === "number") {
              throw new SyntaxError('Swagger version number must be a string (e.g. "2.0") not a number.');
            } else if (schema.info && typeof schema.info.version === "number") {
              throw new SyntaxError('API version number must be a string (e.g. "1.0.0") not a number.');
            } else if (schema.swagger !== "2.0") {
              throw new SyntaxError(`Unrecognized Swagger version: ${schema.swagger}. Expected 2.0`);
            }
          } else {
            if (schema.paths === void 0) {
              if (supported31Versions.indexOf(schema.openapi) !== -1) {
                if (schema.webhooks === void 0) {
                  throw new SyntaxError(`${args.path || args.schema} is not a valid Openapi API definition`);
                }
              } else {
                throw new SyntaxError(`${args.path || args.schema} is not a valid Openapi API definition`);
              }
            } else if (typeof schema.openapi === "number") {
              throw new SyntaxError('Openapi version number must be a string (e.g. "3.0.0") not a number.');
            } else if (schema.info && typeof schema.info.version === "number") {
              throw new SyntaxError('API version number must be a string (e.g. "1.0.0") not a number.');
            } else if (supportedVersions.indexOf(schema.openapi) === -1) {
              throw new SyntaxError(
                `Unsupported OpenAPI version: ${schema.openapi}. Swagger Parser only supports versions ${supportedVersions.join(", ")}`
              );
            }
            util.fixOasRelativeServers(schema, args.path);
          }
          return maybe2(args.callback, Promise.resolve(schema));
        } catch (err) {
          return maybe2(args.callback, Promise.reject(err));
        }
      }
      /**
       * Parses, dereferences, and validates the given Swagger API.
       * Depending on the options, validation can include JSON Schema validation and/or Swagger Spec validation.
       *
       * @param {string} [path] - The file path or URL of the JSON schema
       * @param {object} [api] - The Swagger API object. This object will be used instead of reading from `path`.
       * @param {ParserOptions} [options] - Options that determine how the API is parsed, dereferenced, and validated
       * @param {Function} [callback] - An error-first callback. The second parameter is the parsed API object.
       * @returns {Promise} - The returned promise resolves with the parsed API object.
       */
      async validate(path, api, options, callback) {
        let me = this;
        let args = normalizeArgs2(arguments);
        args.options = new Options(args.options);
        let circular$RefOption = args.options.dereference.circular;
        args.options.validate.schema && (args.options.dereference.circular = "ignore");
        try {
          await this.dereference(args.path, args.schema, args.options);
          args.options.dereference.circular = circular$RefOption;
          if (args.options.validate.schema) {
            validateSchema(me.api);
            if (me.$refs.circular) {
              if (circular$RefOption === true) {
                dereference3(me, args.options);
              } else if (circular$RefOption === false) {
                throw new ReferenceError("The API contains circular references");
              }
            }
          }
          if (args.options.validate.spec) {
            validateSpec(me.api);
          }
          return maybe2(args.callback, Promise.resolve(me.schema));
        } catch (err) {
          return maybe2(args.callback, Promise.reject(err));
        }
      }
    };
    Object.defineProperty(SwaggerParser.prototype, "api", {
      configurable: true,
      enumerable: true,
      get() {
        return this.schema;
      }
    });
    var defaultExport = SwaggerParser;
    defaultExport.validate = (...args) => {
      const defaultInstance = new SwaggerParser();
      return defaultInstance.validate(...args);
    };
    defaultExport.dereference = (...args) => {
      const defaultInstance = new SwaggerParser();
      return defaultInstance.dereference(...args);
    };
    defaultExport.bundle = (...args) => {
      const defaultInstance = new SwaggerParser();
      return defaultInstance.bundle(...args);
    };
    defaultExport.parse = (...args) => {
      const defaultInstance = new SwaggerParser();
      return defaultInstance.parse(...args);
    };
    defaultExport.resolve = (...args) => {
      const defaultInstance = new SwaggerParser();
      return defaultInstance.resolve(...args);
    };
    defaultExport.default = defaultExport;
    defaultExport.SwaggerParser = defaultExport;
    module.exports = defaultExport;
  }
});
export default require_lib3();
