"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_equal$1 = require("./equal.js");
const require_js_yaml = require("./js-yaml.js");
// node_modules/@apidevtools/swagger-parser/lib/util.js
var require_util = require_rolldown_runtime.__commonJSMin(((exports) => {
	var util = require("util");
	exports.format = util.format;
	exports.inherits = util.inherits;
	var parse = (u) => new URL(u);
	exports.swaggerParamRegExp = /\{([^/}]+)}/g;
	var operationsList = [
		"get",
		"post",
		"put",
		"delete",
		"patch",
		"options",
		"head",
		"trace"
	];
	function fixServers(server, path) {
		if (server.url && server.url.startsWith("/")) {
			const inUrl = parse(path);
			server.url = inUrl.protocol + "//" + inUrl.hostname + server.url;
			return server;
		}
	}
	function fixOasRelativeServers(schema, filePath) {
		if (schema.openapi && filePath && (filePath.startsWith("http:") || filePath.startsWith("https:"))) {
			if (schema.servers) schema.servers.map((server) => fixServers(server, filePath));
			["paths", "webhooks"].forEach((component) => {
				Object.keys(schema[component] || []).forEach((path) => {
					const pathItem = schema[component][path];
					Object.keys(pathItem).forEach((opItem) => {
						if (opItem === "servers") pathItem[opItem].map((server) => fixServers(server, filePath));
						else if (operationsList.includes(opItem)) {
							if (pathItem[opItem].servers) pathItem[opItem].servers.map((server) => fixServers(server, filePath));
						}
					});
				});
			});
		}
	}
	exports.fixOasRelativeServers = fixOasRelativeServers;
}));
// node_modules/@apidevtools/swagger-parser/lib/validators/schema.js-http-swagger-io-v2-schema-json-.cjs
var require_schema_js_http_swagger_io_v2_schema_json_ = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	module.exports = validate10;
	module.exports.default = validate10;
	var schema11 = {
		"title": "A JSON Schema for Swagger 2.0 API.",
		"id": "http://swagger.io/v2/schema.json#",
		"$schema": "http://json-schema.org/draft-04/schema#",
		"type": "object",
		"required": [
			"swagger",
			"info",
			"paths"
		],
		"additionalProperties": false,
		"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } },
		"properties": {
			"swagger": {
				"type": "string",
				"enum": ["2.0"],
				"description": "The Swagger version of this document."
			},
			"info": { "$ref": "#/definitions/info" },
			"host": {
				"type": "string",
				"pattern": "^[^{}/ :\\\\]+(?::\\d+)?$",
				"description": "The host (name or ip) of the API. Example: 'swagger.io'"
			},
			"basePath": {
				"type": "string",
				"pattern": "^/",
				"description": "The base path to the API. Example: '/api'."
			},
			"schemes": { "$ref": "#/definitions/schemesList" },
			"consumes": {
				"description": "A list of MIME types accepted by the API.",
				"allOf": [{ "$ref": "#/definitions/mediaTypeList" }]
			},
			"produces": {
				"description": "A list of MIME types the API can produce.",
				"allOf": [{ "$ref": "#/definitions/mediaTypeList" }]
			},
			"paths": { "$ref": "#/definitions/paths" },
			"definitions": { "$ref": "#/definitions/definitions" },
			"parameters": { "$ref": "#/definitions/parameterDefinitions" },
			"responses": { "$ref": "#/definitions/responseDefinitions" },
			"security": { "$ref": "#/definitions/security" },
			"securityDefinitions": { "$ref": "#/definitions/securityDefinitions" },
			"tags": {
				"type": "array",
				"items": { "$ref": "#/definitions/tag" },
				"uniqueItems": true
			},
			"externalDocs": { "$ref": "#/definitions/externalDocs" }
		},
		"definitions": {
			"info": {
				"type": "object",
				"description": "General information about the API.",
				"required": ["version", "title"],
				"additionalProperties": false,
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } },
				"properties": {
					"title": {
						"type": "string",
						"description": "A unique and precise title of the API."
					},
					"version": {
						"type": "string",
						"description": "A semantic version number of the API."
					},
					"description": {
						"type": "string",
						"description": "A longer description of the API. Should be different from the title.  GitHub Flavored Markdown is allowed."
					},
					"termsOfService": {
						"type": "string",
						"description": "The terms of service for the API."
					},
					"contact": { "$ref": "#/definitions/contact" },
					"license": { "$ref": "#/definitions/license" }
				}
			},
			"contact": {
				"type": "object",
				"description": "Contact information for the owners of the API.",
				"additionalProperties": false,
				"properties": {
					"name": {
						"type": "string",
						"description": "The identifying name of the contact person/organization."
					},
					"url": {
						"type": "string",
						"description": "The URL pointing to the contact information.",
						"format": "uri"
					},
					"email": {
						"type": "string",
						"description": "The email address of the contact person/organization.",
						"format": "email"
					}
				},
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } }
			},
			"license": {
				"type": "object",
				"required": ["name"],
				"additionalProperties": false,
				"properties": {
					"name": {
						"type": "string",
						"description": "The name of the license type. It's encouraged to use an OSI compatible license."
					},
					"url": {
						"type": "string",
						"description": "The URL pointing to the license.",
						"format": "uri"
					}
				},
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } }
			},
			"paths": {
				"type": "object",
				"description": "Relative paths to the individual endpoints. They must be relative to the 'basePath'.",
				"patternProperties": {
					"^x-": { "$ref": "#/definitions/vendorExtension" },
					"^/": { "$ref": "#/definitions/pathItem" }
				},
				"additionalProperties": false
			},
			"definitions": {
				"type": "object",
				"additionalProperties": { "$ref": "#/definitions/schema" },
				"description": "One or more JSON objects describing the schemas being consumed and produced by the API."
			},
			"parameterDefinitions": {
				"type": "object",
				"additionalProperties": { "$ref": "#/definitions/parameter" },
				"description": "One or more JSON representations for parameters"
			},
			"responseDefinitions": {
				"type": "object",
				"additionalProperties": { "$ref": "#/definitions/response" },
				"description": "One or more JSON representations for responses"
			},
			"externalDocs": {
				"type": "object",
				"additionalProperties": false,
				"description": "information about external documentation",
				"required": ["url"],
				"properties": {
					"description": { "type": "string" },
					"url": {
						"type": "string",
						"format": "uri"
					}
				},
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } }
			},
			"examples": {
				"type": "object",
				"additionalProperties": true
			},
			"mimeType": {
				"type": "string",
				"description": "The MIME type of the HTTP message."
			},
			"operation": {
				"type": "object",
				"required": ["responses"],
				"additionalProperties": false,
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } },
				"properties": {
					"tags": {
						"type": "array",
						"items": { "type": "string" },
						"uniqueItems": true
					},
					"summary": {
						"type": "string",
						"description": "A brief summary of the operation."
					},
					"description": {
						"type": "string",
						"description": "A longer description of the operation, GitHub Flavored Markdown is allowed."
					},
					"externalDocs": { "$ref": "#/definitions/externalDocs" },
					"operationId": {
						"type": "string",
						"description": "A unique identifier of the operation."
					},
					"produces": {
						"description": "A list of MIME types the API can produce.",
						"allOf": [{ "$ref": "#/definitions/mediaTypeList" }]
					},
					"consumes": {
						"description": "A list of MIME types the API can consume.",
						"allOf": [{ "$ref": "#/definitions/mediaTypeList" }]
					},
					"parameters": { "$ref": "#/definitions/parametersList" },
					"responses": { "$ref": "#/definitions/responses" },
					"schemes": { "$ref": "#/definitions/schemesList" },
					"deprecated": {
						"type": "boolean",
						"default": false
					},
					"security": { "$ref": "#/definitions/security" }
				}
			},
			"pathItem": {
				"type": "object",
				"additionalProperties": false,
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } },
				"properties": {
					"$ref": { "type": "string" },
					"get": { "$ref": "#/definitions/operation" },
					"put": { "$ref": "#/definitions/operation" },
					"post": { "$ref": "#/definitions/operation" },
					"delete": { "$ref": "#/definitions/operation" },
					"options": { "$ref": "#/definitions/operation" },
					"head": { "$ref": "#/definitions/operation" },
					"patch": { "$ref": "#/definitions/operation" },
					"parameters": { "$ref": "#/definitions/parametersList" }
				}
			},
			"responses": {
				"type": "object",
				"description": "Response objects names can either be any valid HTTP status code or 'default'.",
				"minProperties": 1,
				"additionalProperties": false,
				"patternProperties": {
					"^([0-9]{3})$|^(default)$": { "$ref": "#/definitions/responseValue" },
					"^x-": { "$ref": "#/definitions/vendorExtension" }
				},
				"not": {
					"type": "object",
					"additionalProperties": false,
					"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } }
				}
			},
			"responseValue": { "oneOf": [{ "$ref": "#/definitions/response" }, { "$ref": "#/definitions/jsonReference" }] },
			"response": {
				"type": "object",
				"required": ["description"],
				"properties": {
					"description": { "type": "string" },
					"schema": { "oneOf": [{ "$ref": "#/definitions/schema" }, { "$ref": "#/definitions/fileSchema" }] },
					"headers": { "$ref": "#/definitions/headers" },
					"examples": { "$ref": "#/definitions/examples" }
				},
				"additionalProperties": false,
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } }
			},
			"headers": {
				"type": "object",
				"additionalProperties": { "$ref": "#/definitions/header" }
			},
			"header": {
				"type": "object",
				"additionalProperties": false,
				"required": ["type"],
				"properties": {
					"type": {
						"type": "string",
						"enum": [
							"string",
							"number",
							"integer",
							"boolean",
							"array"
						]
					},
					"format": { "type": "string" },
					"items": { "$ref": "#/definitions/primitivesItems" },
					"collectionFormat": { "$ref": "#/definitions/collectionFormat" },
					"default": { "$ref": "#/definitions/default" },
					"maximum": { "$ref": "#/definitions/maximum" },
					"exclusiveMaximum": { "$ref": "#/definitions/exclusiveMaximum" },
					"minimum": { "$ref": "#/definitions/minimum" },
					"exclusiveMinimum": { "$ref": "#/definitions/exclusiveMinimum" },
					"maxLength": { "$ref": "#/definitions/maxLength" },
					"minLength": { "$ref": "#/definitions/minLength" },
					"pattern": { "$ref": "#/definitions/pattern" },
					"maxItems": { "$ref": "#/definitions/maxItems" },
					"minItems": { "$ref": "#/definitions/minItems" },
					"uniqueItems": { "$ref": "#/definitions/uniqueItems" },
					"enum": { "$ref": "#/definitions/enum" },
					"multipleOf": { "$ref": "#/definitions/multipleOf" },
					"description": { "type": "string" }
				},
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } }
			},
			"vendorExtension": {
				"description": "Any property starting with x- is valid.",
				"additionalProperties": true,
				"additionalItems": true
			},
			"bodyParameter": {
				"type": "object",
				"required": [
					"name",
					"in",
					"schema"
				],
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } },
				"properties": {
					"description": {
						"type": "string",
						"description": "A brief description of the parameter. This could contain examples of use.  GitHub Flavored Markdown is allowed."
					},
					"name": {
						"type": "string",
						"description": "The name of the parameter."
					},
					"in": {
						"type": "string",
						"description": "Determines the location of the parameter.",
						"enum": ["body"]
					},
					"required": {
						"type": "boolean",
						"description": "Determines whether or not this parameter is required or optional.",
						"default": false
					},
					"schema": { "$ref": "#/definitions/schema" }
				},
				"additionalProperties": false
			},
			"headerParameterSubSchema": {
				"additionalProperties": false,
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } },
				"properties": {
					"required": {
						"type": "boolean",
						"description": "Determines whether or not this parameter is required or optional.",
						"default": false
					},
					"in": {
						"type": "string",
						"description": "Determines the location of the parameter.",
						"enum": ["header"]
					},
					"description": {
						"type": "string",
						"description": "A brief description of the parameter. This could contain examples of use.  GitHub Flavored Markdown is allowed."
					},
					"name": {
						"type": "string",
						"description": "The name of the parameter."
					},
					"type": {
						"type": "string",
						"enum": [
							"string",
							"number",
							"boolean",
							"integer",
							"array"
						]
					},
					"format": { "type": "string" },
					"items": { "$ref": "#/definitions/primitivesItems" },
					"collectionFormat": { "$ref": "#/definitions/collectionFormat" },
					"default": { "$ref": "#/definitions/default" },
					"maximum": { "$ref": "#/definitions/maximum" },
					"exclusiveMaximum": { "$ref": "#/definitions/exclusiveMaximum" },
					"minimum": { "$ref": "#/definitions/minimum" },
					"exclusiveMinimum": { "$ref": "#/definitions/exclusiveMinimum" },
					"maxLength": { "$ref": "#/definitions/maxLength" },
					"minLength": { "$ref": "#/definitions/minLength" },
					"pattern": { "$ref": "#/definitions/pattern" },
					"maxItems": { "$ref": "#/definitions/maxItems" },
					"minItems": { "$ref": "#/definitions/minItems" },
					"uniqueItems": { "$ref": "#/definitions/uniqueItems" },
					"enum": { "$ref": "#/definitions/enum" },
					"multipleOf": { "$ref": "#/definitions/multipleOf" }
				}
			},
			"queryParameterSubSchema": {
				"additionalProperties": false,
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } },
				"properties": {
					"required": {
						"type": "boolean",
						"description": "Determines whether or not this parameter is required or optional.",
						"default": false
					},
					"in": {
						"type": "string",
						"description": "Determines the location of the parameter.",
						"enum": ["query"]
					},
					"description": {
						"type": "string",
						"description": "A brief description of the parameter. This could contain examples of use.  GitHub Flavored Markdown is allowed."
					},
					"name": {
						"type": "string",
						"description": "The name of the parameter."
					},
					"allowEmptyValue": {
						"type": "boolean",
						"default": false,
						"description": "allows sending a parameter by name only or with an empty value."
					},
					"type": {
						"type": "string",
						"enum": [
							"string",
							"number",
							"boolean",
							"integer",
							"array"
						]
					},
					"format": { "type": "string" },
					"items": { "$ref": "#/definitions/primitivesItems" },
					"collectionFormat": { "$ref": "#/definitions/collectionFormatWithMulti" },
					"default": { "$ref": "#/definitions/default" },
					"maximum": { "$ref": "#/definitions/maximum" },
					"exclusiveMaximum": { "$ref": "#/definitions/exclusiveMaximum" },
					"minimum": { "$ref": "#/definitions/minimum" },
					"exclusiveMinimum": { "$ref": "#/definitions/exclusiveMinimum" },
					"maxLength": { "$ref": "#/definitions/maxLength" },
					"minLength": { "$ref": "#/definitions/minLength" },
					"pattern": { "$ref": "#/definitions/pattern" },
					"maxItems": { "$ref": "#/definitions/maxItems" },
					"minItems": { "$ref": "#/definitions/minItems" },
					"uniqueItems": { "$ref": "#/definitions/uniqueItems" },
					"enum": { "$ref": "#/definitions/enum" },
					"multipleOf": { "$ref": "#/definitions/multipleOf" }
				}
			},
			"formDataParameterSubSchema": {
				"additionalProperties": false,
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } },
				"properties": {
					"required": {
						"type": "boolean",
						"description": "Determines whether or not this parameter is required or optional.",
						"default": false
					},
					"in": {
						"type": "string",
						"description": "Determines the location of the parameter.",
						"enum": ["formData"]
					},
					"description": {
						"type": "string",
						"description": "A brief description of the parameter. This could contain examples of use.  GitHub Flavored Markdown is allowed."
					},
					"name": {
						"type": "string",
						"description": "The name of the parameter."
					},
					"allowEmptyValue": {
						"type": "boolean",
						"default": false,
						"description": "allows sending a parameter by name only or with an empty value."
					},
					"type": {
						"type": "string",
						"enum": [
							"string",
							"number",
							"boolean",
							"integer",
							"array",
							"file"
						]
					},
					"format": { "type": "string" },
					"items": { "$ref": "#/definitions/primitivesItems" },
					"collectionFormat": { "$ref": "#/definitions/collectionFormatWithMulti" },
					"default": { "$ref": "#/definitions/default" },
					"maximum": { "$ref": "#/definitions/maximum" },
					"exclusiveMaximum": { "$ref": "#/definitions/exclusiveMaximum" },
					"minimum": { "$ref": "#/definitions/minimum" },
					"exclusiveMinimum": { "$ref": "#/definitions/exclusiveMinimum" },
					"maxLength": { "$ref": "#/definitions/maxLength" },
					"minLength": { "$ref": "#/definitions/minLength" },
					"pattern": { "$ref": "#/definitions/pattern" },
					"maxItems": { "$ref": "#/definitions/maxItems" },
					"minItems": { "$ref": "#/definitions/minItems" },
					"uniqueItems": { "$ref": "#/definitions/uniqueItems" },
					"enum": { "$ref": "#/definitions/enum" },
					"multipleOf": { "$ref": "#/definitions/multipleOf" }
				}
			},
			"pathParameterSubSchema": {
				"additionalProperties": false,
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } },
				"required": ["required"],
				"properties": {
					"required": {
						"type": "boolean",
						"enum": [true],
						"description": "Determines whether or not this parameter is required or optional."
					},
					"in": {
						"type": "string",
						"description": "Determines the location of the parameter.",
						"enum": ["path"]
					},
					"description": {
						"type": "string",
						"description": "A brief description of the parameter. This could contain examples of use.  GitHub Flavored Markdown is allowed."
					},
					"name": {
						"type": "string",
						"description": "The name of the parameter."
					},
					"type": {
						"type": "string",
						"enum": [
							"string",
							"number",
							"boolean",
							"integer",
							"array"
						]
					},
					"format": { "type": "string" },
					"items": { "$ref": "#/definitions/primitivesItems" },
					"collectionFormat": { "$ref": "#/definitions/collectionFormat" },
					"default": { "$ref": "#/definitions/default" },
					"maximum": { "$ref": "#/definitions/maximum" },
					"exclusiveMaximum": { "$ref": "#/definitions/exclusiveMaximum" },
					"minimum": { "$ref": "#/definitions/minimum" },
					"exclusiveMinimum": { "$ref": "#/definitions/exclusiveMinimum" },
					"maxLength": { "$ref": "#/definitions/maxLength" },
					"minLength": { "$ref": "#/definitions/minLength" },
					"pattern": { "$ref": "#/definitions/pattern" },
					"maxItems": { "$ref": "#/definitions/maxItems" },
					"minItems": { "$ref": "#/definitions/minItems" },
					"uniqueItems": { "$ref": "#/definitions/uniqueItems" },
					"enum": { "$ref": "#/definitions/enum" },
					"multipleOf": { "$ref": "#/definitions/multipleOf" }
				}
			},
			"nonBodyParameter": {
				"type": "object",
				"required": [
					"name",
					"in",
					"type"
				],
				"oneOf": [
					{ "$ref": "#/definitions/headerParameterSubSchema" },
					{ "$ref": "#/definitions/formDataParameterSubSchema" },
					{ "$ref": "#/definitions/queryParameterSubSchema" },
					{ "$ref": "#/definitions/pathParameterSubSchema" }
				]
			},
			"parameter": { "oneOf": [{ "$ref": "#/definitions/bodyParameter" }, { "$ref": "#/definitions/nonBodyParameter" }] },
			"schema": {
				"type": "object",
				"description": "A deterministic version of a JSON Schema object.",
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } },
				"properties": {
					"$ref": { "type": "string" },
					"format": { "type": "string" },
					"title": { "$ref": "http://json-schema.org/draft-04/schema#/properties/title" },
					"description": { "$ref": "http://json-schema.org/draft-04/schema#/properties/description" },
					"default": { "$ref": "http://json-schema.org/draft-04/schema#/properties/default" },
					"multipleOf": { "$ref": "http://json-schema.org/draft-04/schema#/properties/multipleOf" },
					"maximum": { "$ref": "http://json-schema.org/draft-04/schema#/properties/maximum" },
					"exclusiveMaximum": { "$ref": "http://json-schema.org/draft-04/schema#/properties/exclusiveMaximum" },
					"minimum": { "$ref": "http://json-schema.org/draft-04/schema#/properties/minimum" },
					"exclusiveMinimum": { "$ref": "http://json-schema.org/draft-04/schema#/properties/exclusiveMinimum" },
					"maxLength": { "$ref": "http://json-schema.org/draft-04/schema#/definitions/positiveInteger" },
					"minLength": { "$ref": "http://json-schema.org/draft-04/schema#/definitions/positiveIntegerDefault0" },
					"pattern": { "$ref": "http://json-schema.org/draft-04/schema#/properties/pattern" },
					"maxItems": { "$ref": "http://json-schema.org/draft-04/schema#/definitions/positiveInteger" },
					"minItems": { "$ref": "http://json-schema.org/draft-04/schema#/definitions/positiveIntegerDefault0" },
					"uniqueItems": { "$ref": "http://json-schema.org/draft-04/schema#/properties/uniqueItems" },
					"maxProperties": { "$ref": "http://json-schema.org/draft-04/schema#/definitions/positiveInteger" },
					"minProperties": { "$ref": "http://json-schema.org/draft-04/schema#/definitions/positiveIntegerDefault0" },
					"required": { "$ref": "http://json-schema.org/draft-04/schema#/definitions/stringArray" },
					"enum": { "$ref": "http://json-schema.org/draft-04/schema#/properties/enum" },
					"additionalProperties": {
						"anyOf": [{ "$ref": "#/definitions/schema" }, { "type": "boolean" }],
						"default": {}
					},
					"type": { "$ref": "http://json-schema.org/draft-04/schema#/properties/type" },
					"items": {
						"anyOf": [{ "$ref": "#/definitions/schema" }, {
							"type": "array",
							"minItems": 1,
							"items": { "$ref": "#/definitions/schema" }
						}],
						"default": {}
					},
					"allOf": {
						"type": "array",
						"minItems": 1,
						"items": { "$ref": "#/definitions/schema" }
					},
					"properties": {
						"type": "object",
						"additionalProperties": { "$ref": "#/definitions/schema" },
						"default": {}
					},
					"discriminator": { "type": "string" },
					"readOnly": {
						"type": "boolean",
						"default": false
					},
					"xml": { "$ref": "#/definitions/xml" },
					"externalDocs": { "$ref": "#/definitions/externalDocs" },
					"example": {}
				},
				"additionalProperties": false
			},
			"fileSchema": {
				"type": "object",
				"description": "A deterministic version of a JSON Schema object.",
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } },
				"required": ["type"],
				"properties": {
					"format": { "type": "string" },
					"title": { "$ref": "http://json-schema.org/draft-04/schema#/properties/title" },
					"description": { "$ref": "http://json-schema.org/draft-04/schema#/properties/description" },
					"default": { "$ref": "http://json-schema.org/draft-04/schema#/properties/default" },
					"required": { "$ref": "http://json-schema.org/draft-04/schema#/definitions/stringArray" },
					"type": {
						"type": "string",
						"enum": ["file"]
					},
					"readOnly": {
						"type": "boolean",
						"default": false
					},
					"externalDocs": { "$ref": "#/definitions/externalDocs" },
					"example": {}
				},
				"additionalProperties": false
			},
			"primitivesItems": {
				"type": "object",
				"additionalProperties": false,
				"properties": {
					"type": {
						"type": "string",
						"enum": [
							"string",
							"number",
							"integer",
							"boolean",
							"array"
						]
					},
					"format": { "type": "string" },
					"items": { "$ref": "#/definitions/primitivesItems" },
					"collectionFormat": { "$ref": "#/definitions/collectionFormat" },
					"default": { "$ref": "#/definitions/default" },
					"maximum": { "$ref": "#/definitions/maximum" },
					"exclusiveMaximum": { "$ref": "#/definitions/exclusiveMaximum" },
					"minimum": { "$ref": "#/definitions/minimum" },
					"exclusiveMinimum": { "$ref": "#/definitions/exclusiveMinimum" },
					"maxLength": { "$ref": "#/definitions/maxLength" },
					"minLength": { "$ref": "#/definitions/minLength" },
					"pattern": { "$ref": "#/definitions/pattern" },
					"maxItems": { "$ref": "#/definitions/maxItems" },
					"minItems": { "$ref": "#/definitions/minItems" },
					"uniqueItems": { "$ref": "#/definitions/uniqueItems" },
					"enum": { "$ref": "#/definitions/enum" },
					"multipleOf": { "$ref": "#/definitions/multipleOf" }
				},
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } }
			},
			"security": {
				"type": "array",
				"items": { "$ref": "#/definitions/securityRequirement" },
				"uniqueItems": true
			},
			"securityRequirement": {
				"type": "object",
				"additionalProperties": {
					"type": "array",
					"items": { "type": "string" },
					"uniqueItems": true
				}
			},
			"xml": {
				"type": "object",
				"additionalProperties": false,
				"properties": {
					"name": { "type": "string" },
					"namespace": { "type": "string" },
					"prefix": { "type": "string" },
					"attribute": {
						"type": "boolean",
						"default": false
					},
					"wrapped": {
						"type": "boolean",
						"default": false
					}
				},
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } }
			},
			"tag": {
				"type": "object",
				"additionalProperties": false,
				"required": ["name"],
				"properties": {
					"name": { "type": "string" },
					"description": { "type": "string" },
					"externalDocs": { "$ref": "#/definitions/externalDocs" }
				},
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } }
			},
			"securityDefinitions": {
				"type": "object",
				"additionalProperties": { "oneOf": [
					{ "$ref": "#/definitions/basicAuthenticationSecurity" },
					{ "$ref": "#/definitions/apiKeySecurity" },
					{ "$ref": "#/definitions/oauth2ImplicitSecurity" },
					{ "$ref": "#/definitions/oauth2PasswordSecurity" },
					{ "$ref": "#/definitions/oauth2ApplicationSecurity" },
					{ "$ref": "#/definitions/oauth2AccessCodeSecurity" }
				] }
			},
			"basicAuthenticationSecurity": {
				"type": "object",
				"additionalProperties": false,
				"required": ["type"],
				"properties": {
					"type": {
						"type": "string",
						"enum": ["basic"]
					},
					"description": { "type": "string" }
				},
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } }
			},
			"apiKeySecurity": {
				"type": "object",
				"additionalProperties": false,
				"required": [
					"type",
					"name",
					"in"
				],
				"properties": {
					"type": {
						"type": "string",
						"enum": ["apiKey"]
					},
					"name": { "type": "string" },
					"in": {
						"type": "string",
						"enum": ["header", "query"]
					},
					"description": { "type": "string" }
				},
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } }
			},
			"oauth2ImplicitSecurity": {
				"type": "object",
				"additionalProperties": false,
				"required": [
					"type",
					"flow",
					"authorizationUrl"
				],
				"properties": {
					"type": {
						"type": "string",
						"enum": ["oauth2"]
					},
					"flow": {
						"type": "string",
						"enum": ["implicit"]
					},
					"scopes": { "$ref": "#/definitions/oauth2Scopes" },
					"authorizationUrl": {
						"type": "string",
						"format": "uri"
					},
					"description": { "type": "string" }
				},
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } }
			},
			"oauth2PasswordSecurity": {
				"type": "object",
				"additionalProperties": false,
				"required": [
					"type",
					"flow",
					"tokenUrl"
				],
				"properties": {
					"type": {
						"type": "string",
						"enum": ["oauth2"]
					},
					"flow": {
						"type": "string",
						"enum": ["password"]
					},
					"scopes": { "$ref": "#/definitions/oauth2Scopes" },
					"tokenUrl": {
						"type": "string",
						"format": "uri"
					},
					"description": { "type": "string" }
				},
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } }
			},
			"oauth2ApplicationSecurity": {
				"type": "object",
				"additionalProperties": false,
				"required": [
					"type",
					"flow",
					"tokenUrl"
				],
				"properties": {
					"type": {
						"type": "string",
						"enum": ["oauth2"]
					},
					"flow": {
						"type": "string",
						"enum": ["application"]
					},
					"scopes": { "$ref": "#/definitions/oauth2Scopes" },
					"tokenUrl": {
						"type": "string",
						"format": "uri"
					},
					"description": { "type": "string" }
				},
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } }
			},
			"oauth2AccessCodeSecurity": {
				"type": "object",
				"additionalProperties": false,
				"required": [
					"type",
					"flow",
					"authorizationUrl",
					"tokenUrl"
				],
				"properties": {
					"type": {
						"type": "string",
						"enum": ["oauth2"]
					},
					"flow": {
						"type": "string",
						"enum": ["accessCode"]
					},
					"scopes": { "$ref": "#/definitions/oauth2Scopes" },
					"authorizationUrl": {
						"type": "string",
						"format": "uri"
					},
					"tokenUrl": {
						"type": "string",
						"format": "uri"
					},
					"description": { "type": "string" }
				},
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } }
			},
			"oauth2Scopes": {
				"type": "object",
				"additionalProperties": { "type": "string" }
			},
			"mediaTypeList": {
				"type": "array",
				"items": { "$ref": "#/definitions/mimeType" },
				"uniqueItems": true
			},
			"parametersList": {
				"type": "array",
				"description": "The parameters needed to send a valid API call.",
				"additionalItems": false,
				"items": { "oneOf": [{ "$ref": "#/definitions/parameter" }, { "$ref": "#/definitions/jsonReference" }] },
				"uniqueItems": true
			},
			"schemesList": {
				"type": "array",
				"description": "The transfer protocol of the API.",
				"items": {
					"type": "string",
					"enum": [
						"http",
						"https",
						"ws",
						"wss"
					]
				},
				"uniqueItems": true
			},
			"collectionFormat": {
				"type": "string",
				"enum": [
					"csv",
					"ssv",
					"tsv",
					"pipes"
				],
				"default": "csv"
			},
			"collectionFormatWithMulti": {
				"type": "string",
				"enum": [
					"csv",
					"ssv",
					"tsv",
					"pipes",
					"multi"
				],
				"default": "csv"
			},
			"title": { "$ref": "http://json-schema.org/draft-04/schema#/properties/title" },
			"description": { "$ref": "http://json-schema.org/draft-04/schema#/properties/description" },
			"default": { "$ref": "http://json-schema.org/draft-04/schema#/properties/default" },
			"multipleOf": { "$ref": "http://json-schema.org/draft-04/schema#/properties/multipleOf" },
			"maximum": { "$ref": "http://json-schema.org/draft-04/schema#/properties/maximum" },
			"exclusiveMaximum": { "$ref": "http://json-schema.org/draft-04/schema#/properties/exclusiveMaximum" },
			"minimum": { "$ref": "http://json-schema.org/draft-04/schema#/properties/minimum" },
			"exclusiveMinimum": { "$ref": "http://json-schema.org/draft-04/schema#/properties/exclusiveMinimum" },
			"maxLength": { "$ref": "http://json-schema.org/draft-04/schema#/definitions/positiveInteger" },
			"minLength": { "$ref": "http://json-schema.org/draft-04/schema#/definitions/positiveIntegerDefault0" },
			"pattern": { "$ref": "http://json-schema.org/draft-04/schema#/properties/pattern" },
			"maxItems": { "$ref": "http://json-schema.org/draft-04/schema#/definitions/positiveInteger" },
			"minItems": { "$ref": "http://json-schema.org/draft-04/schema#/definitions/positiveIntegerDefault0" },
			"uniqueItems": { "$ref": "http://json-schema.org/draft-04/schema#/properties/uniqueItems" },
			"enum": { "$ref": "http://json-schema.org/draft-04/schema#/properties/enum" },
			"jsonReference": {
				"type": "object",
				"required": ["$ref"],
				"additionalProperties": false,
				"properties": { "$ref": { "type": "string" } }
			}
		}
	};
	var schema18 = {
		"type": "array",
		"description": "The transfer protocol of the API.",
		"items": {
			"type": "string",
			"enum": [
				"http",
				"https",
				"ws",
				"wss"
			]
		},
		"uniqueItems": true
	};
	var func2 = Object.prototype.hasOwnProperty;
	var func0 = require_equal$1.require_equal().default;
	var pattern0 = new RegExp("^x-", "u");
	var pattern7 = new RegExp("^[^{}/ :\\\\]+(?::\\d+)?$", "u");
	var pattern8 = new RegExp("^/", "u");
	function validate12(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!(key0 === "name" || key0 === "url" || key0 === "email" || pattern0.test(key0))) {
				const err0 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.name !== void 0) {
				if (typeof data.name !== "string") {
					const err1 = {
						instancePath: instancePath + "/name",
						schemaPath: "#/properties/name/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
			}
			if (data.url !== void 0) {
				if (!(typeof data.url === "string")) {
					const err2 = {
						instancePath: instancePath + "/url",
						schemaPath: "#/properties/url/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.email !== void 0) {
				if (!(typeof data.email === "string")) {
					const err3 = {
						instancePath: instancePath + "/email",
						schemaPath: "#/properties/email/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
		} else {
			const err4 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err4];
			else vErrors.push(err4);
			errors++;
		}
		validate12.errors = vErrors;
		return errors === 0;
	}
	function validate14(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.name === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "name" },
					message: "must have required property 'name'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "name" || key0 === "url" || pattern0.test(key0))) {
				const err1 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.name !== void 0) {
				if (typeof data.name !== "string") {
					const err2 = {
						instancePath: instancePath + "/name",
						schemaPath: "#/properties/name/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.url !== void 0) {
				if (!(typeof data.url === "string")) {
					const err3 = {
						instancePath: instancePath + "/url",
						schemaPath: "#/properties/url/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
		} else {
			const err4 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err4];
			else vErrors.push(err4);
			errors++;
		}
		validate14.errors = vErrors;
		return errors === 0;
	}
	function validate11(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.version === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "version" },
					message: "must have required property 'version'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.title === void 0) {
				const err1 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "title" },
					message: "must have required property 'title'"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "title" || key0 === "version" || key0 === "description" || key0 === "termsOfService" || key0 === "contact" || key0 === "license" || pattern0.test(key0))) {
				const err2 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err2];
				else vErrors.push(err2);
				errors++;
			}
			if (data.title !== void 0) {
				if (typeof data.title !== "string") {
					const err3 = {
						instancePath: instancePath + "/title",
						schemaPath: "#/properties/title/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
			if (data.version !== void 0) {
				if (typeof data.version !== "string") {
					const err4 = {
						instancePath: instancePath + "/version",
						schemaPath: "#/properties/version/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err5 = {
						instancePath: instancePath + "/description",
						schemaPath: "#/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.termsOfService !== void 0) {
				if (typeof data.termsOfService !== "string") {
					const err6 = {
						instancePath: instancePath + "/termsOfService",
						schemaPath: "#/properties/termsOfService/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
			}
			if (data.contact !== void 0) {
				if (!validate12(data.contact, {
					instancePath: instancePath + "/contact",
					parentData: data,
					parentDataProperty: "contact",
					rootData
				})) {
					vErrors = vErrors === null ? validate12.errors : vErrors.concat(validate12.errors);
					errors = vErrors.length;
				}
			}
			if (data.license !== void 0) {
				if (!validate14(data.license, {
					instancePath: instancePath + "/license",
					parentData: data,
					parentDataProperty: "license",
					rootData
				})) {
					vErrors = vErrors === null ? validate14.errors : vErrors.concat(validate14.errors);
					errors = vErrors.length;
				}
			}
		} else {
			const err7 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err7];
			else vErrors.push(err7);
			errors++;
		}
		validate11.errors = vErrors;
		return errors === 0;
	}
	function validate17(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (Array.isArray(data)) {
			const len0 = data.length;
			for (let i0 = 0; i0 < len0; i0++) if (typeof data[i0] !== "string") {
				const err0 = {
					instancePath: instancePath + "/" + i0,
					schemaPath: "#/definitions/mimeType/type",
					keyword: "type",
					params: { type: "string" },
					message: "must be string"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			let i1 = data.length;
			let j0;
			if (i1 > 1) {
				outer0: for (; i1--;) for (j0 = i1; j0--;) if (func0(data[i1], data[j0])) {
					const err1 = {
						instancePath,
						schemaPath: "#/uniqueItems",
						keyword: "uniqueItems",
						params: {
							i: i1,
							j: j0
						},
						message: "must NOT have duplicate items (items ## " + j0 + " and " + i1 + " are identical)"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
					break outer0;
				}
			}
		} else {
			const err2 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "array" },
				message: "must be array"
			};
			if (vErrors === null) vErrors = [err2];
			else vErrors.push(err2);
			errors++;
		}
		validate17.errors = vErrors;
		return errors === 0;
	}
	var schema23 = {
		"type": "object",
		"additionalProperties": false,
		"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } },
		"properties": {
			"$ref": { "type": "string" },
			"get": { "$ref": "#/definitions/operation" },
			"put": { "$ref": "#/definitions/operation" },
			"post": { "$ref": "#/definitions/operation" },
			"delete": { "$ref": "#/definitions/operation" },
			"options": { "$ref": "#/definitions/operation" },
			"head": { "$ref": "#/definitions/operation" },
			"patch": { "$ref": "#/definitions/operation" },
			"parameters": { "$ref": "#/definitions/parametersList" }
		}
	};
	var schema24 = {
		"type": "object",
		"required": ["responses"],
		"additionalProperties": false,
		"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } },
		"properties": {
			"tags": {
				"type": "array",
				"items": { "type": "string" },
				"uniqueItems": true
			},
			"summary": {
				"type": "string",
				"description": "A brief summary of the operation."
			},
			"description": {
				"type": "string",
				"description": "A longer description of the operation, GitHub Flavored Markdown is allowed."
			},
			"externalDocs": { "$ref": "#/definitions/externalDocs" },
			"operationId": {
				"type": "string",
				"description": "A unique identifier of the operation."
			},
			"produces": {
				"description": "A list of MIME types the API can produce.",
				"allOf": [{ "$ref": "#/definitions/mediaTypeList" }]
			},
			"consumes": {
				"description": "A list of MIME types the API can consume.",
				"allOf": [{ "$ref": "#/definitions/mediaTypeList" }]
			},
			"parameters": { "$ref": "#/definitions/parametersList" },
			"responses": { "$ref": "#/definitions/responses" },
			"schemes": { "$ref": "#/definitions/schemesList" },
			"deprecated": {
				"type": "boolean",
				"default": false
			},
			"security": { "$ref": "#/definitions/security" }
		}
	};
	function validate23(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.url === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "url" },
					message: "must have required property 'url'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "description" || key0 === "url" || pattern0.test(key0))) {
				const err1 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err2 = {
						instancePath: instancePath + "/description",
						schemaPath: "#/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.url !== void 0) {
				if (!(typeof data.url === "string")) {
					const err3 = {
						instancePath: instancePath + "/url",
						schemaPath: "#/properties/url/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
		} else {
			const err4 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err4];
			else vErrors.push(err4);
			errors++;
		}
		validate23.errors = vErrors;
		return errors === 0;
	}
	var schema29 = {
		"type": "object",
		"required": [
			"name",
			"in",
			"schema"
		],
		"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } },
		"properties": {
			"description": {
				"type": "string",
				"description": "A brief description of the parameter. This could contain examples of use.  GitHub Flavored Markdown is allowed."
			},
			"name": {
				"type": "string",
				"description": "The name of the parameter."
			},
			"in": {
				"type": "string",
				"description": "Determines the location of the parameter.",
				"enum": ["body"]
			},
			"required": {
				"type": "boolean",
				"description": "Determines whether or not this parameter is required or optional.",
				"default": false
			},
			"schema": { "$ref": "#/definitions/schema" }
		},
		"additionalProperties": false
	};
	var schema30 = {
		"type": "object",
		"description": "A deterministic version of a JSON Schema object.",
		"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } },
		"properties": {
			"$ref": { "type": "string" },
			"format": { "type": "string" },
			"title": { "$ref": "http://json-schema.org/draft-04/schema#/properties/title" },
			"description": { "$ref": "http://json-schema.org/draft-04/schema#/properties/description" },
			"default": { "$ref": "http://json-schema.org/draft-04/schema#/properties/default" },
			"multipleOf": { "$ref": "http://json-schema.org/draft-04/schema#/properties/multipleOf" },
			"maximum": { "$ref": "http://json-schema.org/draft-04/schema#/properties/maximum" },
			"exclusiveMaximum": { "$ref": "http://json-schema.org/draft-04/schema#/properties/exclusiveMaximum" },
			"minimum": { "$ref": "http://json-schema.org/draft-04/schema#/properties/minimum" },
			"exclusiveMinimum": { "$ref": "http://json-schema.org/draft-04/schema#/properties/exclusiveMinimum" },
			"maxLength": { "$ref": "http://json-schema.org/draft-04/schema#/definitions/positiveInteger" },
			"minLength": { "$ref": "http://json-schema.org/draft-04/schema#/definitions/positiveIntegerDefault0" },
			"pattern": { "$ref": "http://json-schema.org/draft-04/schema#/properties/pattern" },
			"maxItems": { "$ref": "http://json-schema.org/draft-04/schema#/definitions/positiveInteger" },
			"minItems": { "$ref": "http://json-schema.org/draft-04/schema#/definitions/positiveIntegerDefault0" },
			"uniqueItems": { "$ref": "http://json-schema.org/draft-04/schema#/properties/uniqueItems" },
			"maxProperties": { "$ref": "http://json-schema.org/draft-04/schema#/definitions/positiveInteger" },
			"minProperties": { "$ref": "http://json-schema.org/draft-04/schema#/definitions/positiveIntegerDefault0" },
			"required": { "$ref": "http://json-schema.org/draft-04/schema#/definitions/stringArray" },
			"enum": { "$ref": "http://json-schema.org/draft-04/schema#/properties/enum" },
			"additionalProperties": {
				"anyOf": [{ "$ref": "#/definitions/schema" }, { "type": "boolean" }],
				"default": {}
			},
			"type": { "$ref": "http://json-schema.org/draft-04/schema#/properties/type" },
			"items": {
				"anyOf": [{ "$ref": "#/definitions/schema" }, {
					"type": "array",
					"minItems": 1,
					"items": { "$ref": "#/definitions/schema" }
				}],
				"default": {}
			},
			"allOf": {
				"type": "array",
				"minItems": 1,
				"items": { "$ref": "#/definitions/schema" }
			},
			"properties": {
				"type": "object",
				"additionalProperties": { "$ref": "#/definitions/schema" },
				"default": {}
			},
			"discriminator": { "type": "string" },
			"readOnly": {
				"type": "boolean",
				"default": false
			},
			"xml": { "$ref": "#/definitions/xml" },
			"externalDocs": { "$ref": "#/definitions/externalDocs" },
			"example": {}
		},
		"additionalProperties": false
	};
	function validate31(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (!(typeof data == "number" && !(data % 1) && !isNaN(data))) {
			const err0 = {
				instancePath,
				schemaPath: "#/definitions/positiveInteger/type",
				keyword: "type",
				params: { type: "integer" },
				message: "must be integer"
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
		if (typeof data == "number") {
			if (data < 0 || isNaN(data)) {
				const err1 = {
					instancePath,
					schemaPath: "#/definitions/positiveInteger/minimum",
					keyword: "minimum",
					params: {
						comparison: ">=",
						limit: 0
					},
					message: "must be >= 0"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
		}
		validate31.errors = vErrors;
		return errors === 0;
	}
	var schema9 = { "enum": [
		"array",
		"boolean",
		"integer",
		"null",
		"number",
		"object",
		"string"
	] };
	function validate35(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		const _errs0 = errors;
		let valid0 = false;
		const _errs1 = errors;
		if (!(data === "array" || data === "boolean" || data === "integer" || data === "null" || data === "number" || data === "object" || data === "string")) {
			const err0 = {
				instancePath,
				schemaPath: "#/definitions/simpleTypes/enum",
				keyword: "enum",
				params: { allowedValues: schema9.enum },
				message: "must be equal to one of the allowed values"
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
		var _valid0 = _errs1 === errors;
		valid0 = valid0 || _valid0;
		if (!valid0) {
			const _errs3 = errors;
			if (Array.isArray(data)) {
				if (data.length < 1) {
					const err1 = {
						instancePath,
						schemaPath: "#/anyOf/1/minItems",
						keyword: "minItems",
						params: { limit: 1 },
						message: "must NOT have fewer than 1 items"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
				const len0 = data.length;
				for (let i0 = 0; i0 < len0; i0++) {
					let data0 = data[i0];
					if (!(data0 === "array" || data0 === "boolean" || data0 === "integer" || data0 === "null" || data0 === "number" || data0 === "object" || data0 === "string")) {
						const err2 = {
							instancePath: instancePath + "/" + i0,
							schemaPath: "#/definitions/simpleTypes/enum",
							keyword: "enum",
							params: { allowedValues: schema9.enum },
							message: "must be equal to one of the allowed values"
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
				}
				let i1 = data.length;
				let j0;
				if (i1 > 1) {
					outer0: for (; i1--;) for (j0 = i1; j0--;) if (func0(data[i1], data[j0])) {
						const err3 = {
							instancePath,
							schemaPath: "#/anyOf/1/uniqueItems",
							keyword: "uniqueItems",
							params: {
								i: i1,
								j: j0
							},
							message: "must NOT have duplicate items (items ## " + j0 + " and " + i1 + " are identical)"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
						break outer0;
					}
				}
			} else {
				const err4 = {
					instancePath,
					schemaPath: "#/anyOf/1/type",
					keyword: "type",
					params: { type: "array" },
					message: "must be array"
				};
				if (vErrors === null) vErrors = [err4];
				else vErrors.push(err4);
				errors++;
			}
			var _valid0 = _errs3 === errors;
			valid0 = valid0 || _valid0;
		}
		if (!valid0) {
			const err5 = {
				instancePath,
				schemaPath: "#/anyOf",
				keyword: "anyOf",
				params: {},
				message: "must match a schema in anyOf"
			};
			if (vErrors === null) vErrors = [err5];
			else vErrors.push(err5);
			errors++;
		} else {
			errors = _errs0;
			if (vErrors !== null) {
				if (_errs0) vErrors.length = _errs0;
				else vErrors = null;
			}
		}
		validate35.errors = vErrors;
		return errors === 0;
	}
	function validate37(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!(key0 === "name" || key0 === "namespace" || key0 === "prefix" || key0 === "attribute" || key0 === "wrapped" || pattern0.test(key0))) {
				const err0 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.name !== void 0) {
				if (typeof data.name !== "string") {
					const err1 = {
						instancePath: instancePath + "/name",
						schemaPath: "#/properties/name/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
			}
			if (data.namespace !== void 0) {
				if (typeof data.namespace !== "string") {
					const err2 = {
						instancePath: instancePath + "/namespace",
						schemaPath: "#/properties/namespace/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.prefix !== void 0) {
				if (typeof data.prefix !== "string") {
					const err3 = {
						instancePath: instancePath + "/prefix",
						schemaPath: "#/properties/prefix/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
			if (data.attribute !== void 0) {
				if (typeof data.attribute !== "boolean") {
					const err4 = {
						instancePath: instancePath + "/attribute",
						schemaPath: "#/properties/attribute/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.wrapped !== void 0) {
				if (typeof data.wrapped !== "boolean") {
					const err5 = {
						instancePath: instancePath + "/wrapped",
						schemaPath: "#/properties/wrapped/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
		} else {
			const err6 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err6];
			else vErrors.push(err6);
			errors++;
		}
		validate37.errors = vErrors;
		return errors === 0;
	}
	var wrapper0 = { validate: validate30 };
	function validate30(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!(func2.call(schema30.properties, key0) || pattern0.test(key0))) {
				const err0 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.$ref !== void 0) {
				if (typeof data.$ref !== "string") {
					const err1 = {
						instancePath: instancePath + "/$ref",
						schemaPath: "#/properties/%24ref/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
			}
			if (data.format !== void 0) {
				if (typeof data.format !== "string") {
					const err2 = {
						instancePath: instancePath + "/format",
						schemaPath: "#/properties/format/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.title !== void 0) {
				if (typeof data.title !== "string") {
					const err3 = {
						instancePath: instancePath + "/title",
						schemaPath: "http://json-schema.org/draft-04/schema#/properties/title/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err4 = {
						instancePath: instancePath + "/description",
						schemaPath: "http://json-schema.org/draft-04/schema#/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.multipleOf !== void 0) {
				let data5 = data.multipleOf;
				if (typeof data5 == "number") {
					if (data5 <= 0 || isNaN(data5)) {
						const err5 = {
							instancePath: instancePath + "/multipleOf",
							schemaPath: "http://json-schema.org/draft-04/schema#/properties/multipleOf/minimum",
							keyword: "minimum",
							params: {
								comparison: ">",
								limit: 0
							},
							message: "must be > 0"
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
				} else {
					const err6 = {
						instancePath: instancePath + "/multipleOf",
						schemaPath: "http://json-schema.org/draft-04/schema#/properties/multipleOf/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
			}
			if (data.maximum !== void 0) {
				if (!(typeof data.maximum == "number")) {
					const err7 = {
						instancePath: instancePath + "/maximum",
						schemaPath: "http://json-schema.org/draft-04/schema#/properties/maximum/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
			if (data.exclusiveMaximum !== void 0) {
				if (typeof data.exclusiveMaximum !== "boolean") {
					const err8 = {
						instancePath: instancePath + "/exclusiveMaximum",
						schemaPath: "http://json-schema.org/draft-04/schema#/properties/exclusiveMaximum/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
			}
			if (data.minimum !== void 0) {
				if (!(typeof data.minimum == "number")) {
					const err9 = {
						instancePath: instancePath + "/minimum",
						schemaPath: "http://json-schema.org/draft-04/schema#/properties/minimum/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err9];
					else vErrors.push(err9);
					errors++;
				}
			}
			if (data.exclusiveMinimum !== void 0) {
				if (typeof data.exclusiveMinimum !== "boolean") {
					const err10 = {
						instancePath: instancePath + "/exclusiveMinimum",
						schemaPath: "http://json-schema.org/draft-04/schema#/properties/exclusiveMinimum/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
			}
			if (data.maxLength !== void 0) {
				let data10 = data.maxLength;
				if (!(typeof data10 == "number" && !(data10 % 1) && !isNaN(data10))) {
					const err11 = {
						instancePath: instancePath + "/maxLength",
						schemaPath: "http://json-schema.org/draft-04/schema#/definitions/positiveInteger/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err11];
					else vErrors.push(err11);
					errors++;
				}
				if (typeof data10 == "number") {
					if (data10 < 0 || isNaN(data10)) {
						const err12 = {
							instancePath: instancePath + "/maxLength",
							schemaPath: "http://json-schema.org/draft-04/schema#/definitions/positiveInteger/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err12];
						else vErrors.push(err12);
						errors++;
					}
				}
			}
			if (data.minLength !== void 0) {
				if (!validate31(data.minLength, {
					instancePath: instancePath + "/minLength",
					parentData: data,
					parentDataProperty: "minLength",
					rootData
				})) {
					vErrors = vErrors === null ? validate31.errors : vErrors.concat(validate31.errors);
					errors = vErrors.length;
				}
			}
			if (data.pattern !== void 0) {
				if (!(typeof data.pattern === "string")) {
					const err13 = {
						instancePath: instancePath + "/pattern",
						schemaPath: "http://json-schema.org/draft-04/schema#/properties/pattern/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err13];
					else vErrors.push(err13);
					errors++;
				}
			}
			if (data.maxItems !== void 0) {
				let data13 = data.maxItems;
				if (!(typeof data13 == "number" && !(data13 % 1) && !isNaN(data13))) {
					const err14 = {
						instancePath: instancePath + "/maxItems",
						schemaPath: "http://json-schema.org/draft-04/schema#/definitions/positiveInteger/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err14];
					else vErrors.push(err14);
					errors++;
				}
				if (typeof data13 == "number") {
					if (data13 < 0 || isNaN(data13)) {
						const err15 = {
							instancePath: instancePath + "/maxItems",
							schemaPath: "http://json-schema.org/draft-04/schema#/definitions/positiveInteger/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err15];
						else vErrors.push(err15);
						errors++;
					}
				}
			}
			if (data.minItems !== void 0) {
				if (!validate31(data.minItems, {
					instancePath: instancePath + "/minItems",
					parentData: data,
					parentDataProperty: "minItems",
					rootData
				})) {
					vErrors = vErrors === null ? validate31.errors : vErrors.concat(validate31.errors);
					errors = vErrors.length;
				}
			}
			if (data.uniqueItems !== void 0) {
				if (typeof data.uniqueItems !== "boolean") {
					const err16 = {
						instancePath: instancePath + "/uniqueItems",
						schemaPath: "http://json-schema.org/draft-04/schema#/properties/uniqueItems/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err16];
					else vErrors.push(err16);
					errors++;
				}
			}
			if (data.maxProperties !== void 0) {
				let data16 = data.maxProperties;
				if (!(typeof data16 == "number" && !(data16 % 1) && !isNaN(data16))) {
					const err17 = {
						instancePath: instancePath + "/maxProperties",
						schemaPath: "http://json-schema.org/draft-04/schema#/definitions/positiveInteger/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err17];
					else vErrors.push(err17);
					errors++;
				}
				if (typeof data16 == "number") {
					if (data16 < 0 || isNaN(data16)) {
						const err18 = {
							instancePath: instancePath + "/maxProperties",
							schemaPath: "http://json-schema.org/draft-04/schema#/definitions/positiveInteger/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err18];
						else vErrors.push(err18);
						errors++;
					}
				}
			}
			if (data.minProperties !== void 0) {
				if (!validate31(data.minProperties, {
					instancePath: instancePath + "/minProperties",
					parentData: data,
					parentDataProperty: "minProperties",
					rootData
				})) {
					vErrors = vErrors === null ? validate31.errors : vErrors.concat(validate31.errors);
					errors = vErrors.length;
				}
			}
			if (data.required !== void 0) {
				let data18 = data.required;
				if (Array.isArray(data18)) {
					if (data18.length < 1) {
						const err19 = {
							instancePath: instancePath + "/required",
							schemaPath: "http://json-schema.org/draft-04/schema#/definitions/stringArray/minItems",
							keyword: "minItems",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 items"
						};
						if (vErrors === null) vErrors = [err19];
						else vErrors.push(err19);
						errors++;
					}
					const len0 = data18.length;
					for (let i0 = 0; i0 < len0; i0++) if (typeof data18[i0] !== "string") {
						const err20 = {
							instancePath: instancePath + "/required/" + i0,
							schemaPath: "http://json-schema.org/draft-04/schema#/definitions/stringArray/items/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err20];
						else vErrors.push(err20);
						errors++;
					}
					let i1 = data18.length;
					let j0;
					if (i1 > 1) {
						const indices0 = {};
						for (; i1--;) {
							let item0 = data18[i1];
							if (typeof item0 !== "string") continue;
							if (typeof indices0[item0] == "number") {
								j0 = indices0[item0];
								const err21 = {
									instancePath: instancePath + "/required",
									schemaPath: "http://json-schema.org/draft-04/schema#/definitions/stringArray/uniqueItems",
									keyword: "uniqueItems",
									params: {
										i: i1,
										j: j0
									},
									message: "must NOT have duplicate items (items ## " + j0 + " and " + i1 + " are identical)"
								};
								if (vErrors === null) vErrors = [err21];
								else vErrors.push(err21);
								errors++;
								break;
							}
							indices0[item0] = i1;
						}
					}
				} else {
					const err22 = {
						instancePath: instancePath + "/required",
						schemaPath: "http://json-schema.org/draft-04/schema#/definitions/stringArray/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err22];
					else vErrors.push(err22);
					errors++;
				}
			}
			if (data.enum !== void 0) {
				let data20 = data.enum;
				if (Array.isArray(data20)) {
					if (data20.length < 1) {
						const err23 = {
							instancePath: instancePath + "/enum",
							schemaPath: "http://json-schema.org/draft-04/schema#/properties/enum/minItems",
							keyword: "minItems",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 items"
						};
						if (vErrors === null) vErrors = [err23];
						else vErrors.push(err23);
						errors++;
					}
					let i2 = data20.length;
					let j1;
					if (i2 > 1) {
						outer0: for (; i2--;) for (j1 = i2; j1--;) if (func0(data20[i2], data20[j1])) {
							const err24 = {
								instancePath: instancePath + "/enum",
								schemaPath: "http://json-schema.org/draft-04/schema#/properties/enum/uniqueItems",
								keyword: "uniqueItems",
								params: {
									i: i2,
									j: j1
								},
								message: "must NOT have duplicate items (items ## " + j1 + " and " + i2 + " are identical)"
							};
							if (vErrors === null) vErrors = [err24];
							else vErrors.push(err24);
							errors++;
							break outer0;
						}
					}
				} else {
					const err25 = {
						instancePath: instancePath + "/enum",
						schemaPath: "http://json-schema.org/draft-04/schema#/properties/enum/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err25];
					else vErrors.push(err25);
					errors++;
				}
			}
			if (data.additionalProperties !== void 0) {
				let data21 = data.additionalProperties;
				const _errs55 = errors;
				let valid20 = false;
				const _errs56 = errors;
				if (!wrapper0.validate(data21, {
					instancePath: instancePath + "/additionalProperties",
					parentData: data,
					parentDataProperty: "additionalProperties",
					rootData
				})) {
					vErrors = vErrors === null ? wrapper0.validate.errors : vErrors.concat(wrapper0.validate.errors);
					errors = vErrors.length;
				}
				var _valid0 = _errs56 === errors;
				valid20 = valid20 || _valid0;
				if (!valid20) {
					const _errs57 = errors;
					if (typeof data21 !== "boolean") {
						const err26 = {
							instancePath: instancePath + "/additionalProperties",
							schemaPath: "#/properties/additionalProperties/anyOf/1/type",
							keyword: "type",
							params: { type: "boolean" },
							message: "must be boolean"
						};
						if (vErrors === null) vErrors = [err26];
						else vErrors.push(err26);
						errors++;
					}
					var _valid0 = _errs57 === errors;
					valid20 = valid20 || _valid0;
				}
				if (!valid20) {
					const err27 = {
						instancePath: instancePath + "/additionalProperties",
						schemaPath: "#/properties/additionalProperties/anyOf",
						keyword: "anyOf",
						params: {},
						message: "must match a schema in anyOf"
					};
					if (vErrors === null) vErrors = [err27];
					else vErrors.push(err27);
					errors++;
				} else {
					errors = _errs55;
					if (vErrors !== null) {
						if (_errs55) vErrors.length = _errs55;
						else vErrors = null;
					}
				}
			}
			if (data.type !== void 0) {
				if (!validate35(data.type, {
					instancePath: instancePath + "/type",
					parentData: data,
					parentDataProperty: "type",
					rootData
				})) {
					vErrors = vErrors === null ? validate35.errors : vErrors.concat(validate35.errors);
					errors = vErrors.length;
				}
			}
			if (data.items !== void 0) {
				let data23 = data.items;
				const _errs61 = errors;
				let valid21 = false;
				const _errs62 = errors;
				if (!wrapper0.validate(data23, {
					instancePath: instancePath + "/items",
					parentData: data,
					parentDataProperty: "items",
					rootData
				})) {
					vErrors = vErrors === null ? wrapper0.validate.errors : vErrors.concat(wrapper0.validate.errors);
					errors = vErrors.length;
				}
				var _valid1 = _errs62 === errors;
				valid21 = valid21 || _valid1;
				if (!valid21) {
					const _errs63 = errors;
					if (Array.isArray(data23)) {
						if (data23.length < 1) {
							const err28 = {
								instancePath: instancePath + "/items",
								schemaPath: "#/properties/items/anyOf/1/minItems",
								keyword: "minItems",
								params: { limit: 1 },
								message: "must NOT have fewer than 1 items"
							};
							if (vErrors === null) vErrors = [err28];
							else vErrors.push(err28);
							errors++;
						}
						const len1 = data23.length;
						for (let i3 = 0; i3 < len1; i3++) if (!wrapper0.validate(data23[i3], {
							instancePath: instancePath + "/items/" + i3,
							parentData: data23,
							parentDataProperty: i3,
							rootData
						})) {
							vErrors = vErrors === null ? wrapper0.validate.errors : vErrors.concat(wrapper0.validate.errors);
							errors = vErrors.length;
						}
					} else {
						const err29 = {
							instancePath: instancePath + "/items",
							schemaPath: "#/properties/items/anyOf/1/type",
							keyword: "type",
							params: { type: "array" },
							message: "must be array"
						};
						if (vErrors === null) vErrors = [err29];
						else vErrors.push(err29);
						errors++;
					}
					var _valid1 = _errs63 === errors;
					valid21 = valid21 || _valid1;
				}
				if (!valid21) {
					const err30 = {
						instancePath: instancePath + "/items",
						schemaPath: "#/properties/items/anyOf",
						keyword: "anyOf",
						params: {},
						message: "must match a schema in anyOf"
					};
					if (vErrors === null) vErrors = [err30];
					else vErrors.push(err30);
					errors++;
				} else {
					errors = _errs61;
					if (vErrors !== null) {
						if (_errs61) vErrors.length = _errs61;
						else vErrors = null;
					}
				}
			}
			if (data.allOf !== void 0) {
				let data25 = data.allOf;
				if (Array.isArray(data25)) {
					if (data25.length < 1) {
						const err31 = {
							instancePath: instancePath + "/allOf",
							schemaPath: "#/properties/allOf/minItems",
							keyword: "minItems",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 items"
						};
						if (vErrors === null) vErrors = [err31];
						else vErrors.push(err31);
						errors++;
					}
					const len2 = data25.length;
					for (let i4 = 0; i4 < len2; i4++) if (!wrapper0.validate(data25[i4], {
						instancePath: instancePath + "/allOf/" + i4,
						parentData: data25,
						parentDataProperty: i4,
						rootData
					})) {
						vErrors = vErrors === null ? wrapper0.validate.errors : vErrors.concat(wrapper0.validate.errors);
						errors = vErrors.length;
					}
				} else {
					const err32 = {
						instancePath: instancePath + "/allOf",
						schemaPath: "#/properties/allOf/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err32];
					else vErrors.push(err32);
					errors++;
				}
			}
			if (data.properties !== void 0) {
				let data27 = data.properties;
				if (data27 && typeof data27 == "object" && !Array.isArray(data27)) {
					for (const key1 in data27) if (!wrapper0.validate(data27[key1], {
						instancePath: instancePath + "/properties/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
						parentData: data27,
						parentDataProperty: key1,
						rootData
					})) {
						vErrors = vErrors === null ? wrapper0.validate.errors : vErrors.concat(wrapper0.validate.errors);
						errors = vErrors.length;
					}
				} else {
					const err33 = {
						instancePath: instancePath + "/properties",
						schemaPath: "#/properties/properties/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err33];
					else vErrors.push(err33);
					errors++;
				}
			}
			if (data.discriminator !== void 0) {
				if (typeof data.discriminator !== "string") {
					const err34 = {
						instancePath: instancePath + "/discriminator",
						schemaPath: "#/properties/discriminator/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err34];
					else vErrors.push(err34);
					errors++;
				}
			}
			if (data.readOnly !== void 0) {
				if (typeof data.readOnly !== "boolean") {
					const err35 = {
						instancePath: instancePath + "/readOnly",
						schemaPath: "#/properties/readOnly/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err35];
					else vErrors.push(err35);
					errors++;
				}
			}
			if (data.xml !== void 0) {
				if (!validate37(data.xml, {
					instancePath: instancePath + "/xml",
					parentData: data,
					parentDataProperty: "xml",
					rootData
				})) {
					vErrors = vErrors === null ? validate37.errors : vErrors.concat(validate37.errors);
					errors = vErrors.length;
				}
			}
			if (data.externalDocs !== void 0) {
				if (!validate23(data.externalDocs, {
					instancePath: instancePath + "/externalDocs",
					parentData: data,
					parentDataProperty: "externalDocs",
					rootData
				})) {
					vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
					errors = vErrors.length;
				}
			}
		} else {
			const err36 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err36];
			else vErrors.push(err36);
			errors++;
		}
		validate30.errors = vErrors;
		return errors === 0;
	}
	function validate29(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.name === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "name" },
					message: "must have required property 'name'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.in === void 0) {
				const err1 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "in" },
					message: "must have required property 'in'"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.schema === void 0) {
				const err2 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "schema" },
					message: "must have required property 'schema'"
				};
				if (vErrors === null) vErrors = [err2];
				else vErrors.push(err2);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "description" || key0 === "name" || key0 === "in" || key0 === "required" || key0 === "schema" || pattern0.test(key0))) {
				const err3 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err4 = {
						instancePath: instancePath + "/description",
						schemaPath: "#/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.name !== void 0) {
				if (typeof data.name !== "string") {
					const err5 = {
						instancePath: instancePath + "/name",
						schemaPath: "#/properties/name/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.in !== void 0) {
				let data2 = data.in;
				if (typeof data2 !== "string") {
					const err6 = {
						instancePath: instancePath + "/in",
						schemaPath: "#/properties/in/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
				if (!(data2 === "body")) {
					const err7 = {
						instancePath: instancePath + "/in",
						schemaPath: "#/properties/in/enum",
						keyword: "enum",
						params: { allowedValues: schema29.properties.in.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
			if (data.required !== void 0) {
				if (typeof data.required !== "boolean") {
					const err8 = {
						instancePath: instancePath + "/required",
						schemaPath: "#/properties/required/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
			}
			if (data.schema !== void 0) {
				if (!validate30(data.schema, {
					instancePath: instancePath + "/schema",
					parentData: data,
					parentDataProperty: "schema",
					rootData
				})) {
					vErrors = vErrors === null ? validate30.errors : vErrors.concat(validate30.errors);
					errors = vErrors.length;
				}
			}
		} else {
			const err9 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err9];
			else vErrors.push(err9);
			errors++;
		}
		validate29.errors = vErrors;
		return errors === 0;
	}
	var schema56 = {
		"additionalProperties": false,
		"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } },
		"properties": {
			"required": {
				"type": "boolean",
				"description": "Determines whether or not this parameter is required or optional.",
				"default": false
			},
			"in": {
				"type": "string",
				"description": "Determines the location of the parameter.",
				"enum": ["header"]
			},
			"description": {
				"type": "string",
				"description": "A brief description of the parameter. This could contain examples of use.  GitHub Flavored Markdown is allowed."
			},
			"name": {
				"type": "string",
				"description": "The name of the parameter."
			},
			"type": {
				"type": "string",
				"enum": [
					"string",
					"number",
					"boolean",
					"integer",
					"array"
				]
			},
			"format": { "type": "string" },
			"items": { "$ref": "#/definitions/primitivesItems" },
			"collectionFormat": { "$ref": "#/definitions/collectionFormat" },
			"default": { "$ref": "#/definitions/default" },
			"maximum": { "$ref": "#/definitions/maximum" },
			"exclusiveMaximum": { "$ref": "#/definitions/exclusiveMaximum" },
			"minimum": { "$ref": "#/definitions/minimum" },
			"exclusiveMinimum": { "$ref": "#/definitions/exclusiveMinimum" },
			"maxLength": { "$ref": "#/definitions/maxLength" },
			"minLength": { "$ref": "#/definitions/minLength" },
			"pattern": { "$ref": "#/definitions/pattern" },
			"maxItems": { "$ref": "#/definitions/maxItems" },
			"minItems": { "$ref": "#/definitions/minItems" },
			"uniqueItems": { "$ref": "#/definitions/uniqueItems" },
			"enum": { "$ref": "#/definitions/enum" },
			"multipleOf": { "$ref": "#/definitions/multipleOf" }
		}
	};
	var schema58 = {
		"type": "string",
		"enum": [
			"csv",
			"ssv",
			"tsv",
			"pipes"
		],
		"default": "csv"
	};
	var schema57 = {
		"type": "object",
		"additionalProperties": false,
		"properties": {
			"type": {
				"type": "string",
				"enum": [
					"string",
					"number",
					"integer",
					"boolean",
					"array"
				]
			},
			"format": { "type": "string" },
			"items": { "$ref": "#/definitions/primitivesItems" },
			"collectionFormat": { "$ref": "#/definitions/collectionFormat" },
			"default": { "$ref": "#/definitions/default" },
			"maximum": { "$ref": "#/definitions/maximum" },
			"exclusiveMaximum": { "$ref": "#/definitions/exclusiveMaximum" },
			"minimum": { "$ref": "#/definitions/minimum" },
			"exclusiveMinimum": { "$ref": "#/definitions/exclusiveMinimum" },
			"maxLength": { "$ref": "#/definitions/maxLength" },
			"minLength": { "$ref": "#/definitions/minLength" },
			"pattern": { "$ref": "#/definitions/pattern" },
			"maxItems": { "$ref": "#/definitions/maxItems" },
			"minItems": { "$ref": "#/definitions/minItems" },
			"uniqueItems": { "$ref": "#/definitions/uniqueItems" },
			"enum": { "$ref": "#/definitions/enum" },
			"multipleOf": { "$ref": "#/definitions/multipleOf" }
		},
		"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } }
	};
	var wrapper5 = { validate: validate44 };
	function validate45(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (!(typeof data == "number" && !(data % 1) && !isNaN(data))) {
			const err0 = {
				instancePath,
				schemaPath: "#/definitions/positiveInteger/type",
				keyword: "type",
				params: { type: "integer" },
				message: "must be integer"
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
		if (typeof data == "number") {
			if (data < 0 || isNaN(data)) {
				const err1 = {
					instancePath,
					schemaPath: "#/definitions/positiveInteger/minimum",
					keyword: "minimum",
					params: {
						comparison: ">=",
						limit: 0
					},
					message: "must be >= 0"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
		}
		validate45.errors = vErrors;
		return errors === 0;
	}
	function validate47(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (!(typeof data == "number" && !(data % 1) && !isNaN(data))) {
			const err0 = {
				instancePath,
				schemaPath: "#/definitions/positiveInteger/type",
				keyword: "type",
				params: { type: "integer" },
				message: "must be integer"
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
		if (typeof data == "number") {
			if (data < 0 || isNaN(data)) {
				const err1 = {
					instancePath,
					schemaPath: "#/definitions/positiveInteger/minimum",
					keyword: "minimum",
					params: {
						comparison: ">=",
						limit: 0
					},
					message: "must be >= 0"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
		}
		validate47.errors = vErrors;
		return errors === 0;
	}
	function validate44(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!(func2.call(schema57.properties, key0) || pattern0.test(key0))) {
				const err0 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.type !== void 0) {
				let data0 = data.type;
				if (typeof data0 !== "string") {
					const err1 = {
						instancePath: instancePath + "/type",
						schemaPath: "#/properties/type/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
				if (!(data0 === "string" || data0 === "number" || data0 === "integer" || data0 === "boolean" || data0 === "array")) {
					const err2 = {
						instancePath: instancePath + "/type",
						schemaPath: "#/properties/type/enum",
						keyword: "enum",
						params: { allowedValues: schema57.properties.type.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.format !== void 0) {
				if (typeof data.format !== "string") {
					const err3 = {
						instancePath: instancePath + "/format",
						schemaPath: "#/properties/format/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
			if (data.items !== void 0) {
				if (!wrapper5.validate(data.items, {
					instancePath: instancePath + "/items",
					parentData: data,
					parentDataProperty: "items",
					rootData
				})) {
					vErrors = vErrors === null ? wrapper5.validate.errors : vErrors.concat(wrapper5.validate.errors);
					errors = vErrors.length;
				}
			}
			if (data.collectionFormat !== void 0) {
				let data3 = data.collectionFormat;
				if (typeof data3 !== "string") {
					const err4 = {
						instancePath: instancePath + "/collectionFormat",
						schemaPath: "#/definitions/collectionFormat/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
				if (!(data3 === "csv" || data3 === "ssv" || data3 === "tsv" || data3 === "pipes")) {
					const err5 = {
						instancePath: instancePath + "/collectionFormat",
						schemaPath: "#/definitions/collectionFormat/enum",
						keyword: "enum",
						params: { allowedValues: schema58.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.maximum !== void 0) {
				if (!(typeof data.maximum == "number")) {
					const err6 = {
						instancePath: instancePath + "/maximum",
						schemaPath: "#/definitions/maximum/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
			}
			if (data.exclusiveMaximum !== void 0) {
				if (typeof data.exclusiveMaximum !== "boolean") {
					const err7 = {
						instancePath: instancePath + "/exclusiveMaximum",
						schemaPath: "#/definitions/exclusiveMaximum/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
			if (data.minimum !== void 0) {
				if (!(typeof data.minimum == "number")) {
					const err8 = {
						instancePath: instancePath + "/minimum",
						schemaPath: "#/definitions/minimum/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
			}
			if (data.exclusiveMinimum !== void 0) {
				if (typeof data.exclusiveMinimum !== "boolean") {
					const err9 = {
						instancePath: instancePath + "/exclusiveMinimum",
						schemaPath: "#/definitions/exclusiveMinimum/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err9];
					else vErrors.push(err9);
					errors++;
				}
			}
			if (data.maxLength !== void 0) {
				let data9 = data.maxLength;
				if (!(typeof data9 == "number" && !(data9 % 1) && !isNaN(data9))) {
					const err10 = {
						instancePath: instancePath + "/maxLength",
						schemaPath: "#/definitions/maxLength/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
				if (typeof data9 == "number") {
					if (data9 < 0 || isNaN(data9)) {
						const err11 = {
							instancePath: instancePath + "/maxLength",
							schemaPath: "#/definitions/maxLength/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err11];
						else vErrors.push(err11);
						errors++;
					}
				}
			}
			if (data.minLength !== void 0) {
				if (!validate45(data.minLength, {
					instancePath: instancePath + "/minLength",
					parentData: data,
					parentDataProperty: "minLength",
					rootData
				})) {
					vErrors = vErrors === null ? validate45.errors : vErrors.concat(validate45.errors);
					errors = vErrors.length;
				}
			}
			if (data.pattern !== void 0) {
				if (!(typeof data.pattern === "string")) {
					const err12 = {
						instancePath: instancePath + "/pattern",
						schemaPath: "#/definitions/pattern/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err12];
					else vErrors.push(err12);
					errors++;
				}
			}
			if (data.maxItems !== void 0) {
				let data12 = data.maxItems;
				if (!(typeof data12 == "number" && !(data12 % 1) && !isNaN(data12))) {
					const err13 = {
						instancePath: instancePath + "/maxItems",
						schemaPath: "#/definitions/maxItems/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err13];
					else vErrors.push(err13);
					errors++;
				}
				if (typeof data12 == "number") {
					if (data12 < 0 || isNaN(data12)) {
						const err14 = {
							instancePath: instancePath + "/maxItems",
							schemaPath: "#/definitions/maxItems/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err14];
						else vErrors.push(err14);
						errors++;
					}
				}
			}
			if (data.minItems !== void 0) {
				if (!validate47(data.minItems, {
					instancePath: instancePath + "/minItems",
					parentData: data,
					parentDataProperty: "minItems",
					rootData
				})) {
					vErrors = vErrors === null ? validate47.errors : vErrors.concat(validate47.errors);
					errors = vErrors.length;
				}
			}
			if (data.uniqueItems !== void 0) {
				if (typeof data.uniqueItems !== "boolean") {
					const err15 = {
						instancePath: instancePath + "/uniqueItems",
						schemaPath: "#/definitions/uniqueItems/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err15];
					else vErrors.push(err15);
					errors++;
				}
			}
			if (data.enum !== void 0) {
				let data15 = data.enum;
				if (Array.isArray(data15)) {
					if (data15.length < 1) {
						const err16 = {
							instancePath: instancePath + "/enum",
							schemaPath: "#/definitions/enum/minItems",
							keyword: "minItems",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 items"
						};
						if (vErrors === null) vErrors = [err16];
						else vErrors.push(err16);
						errors++;
					}
					let i0 = data15.length;
					let j0;
					if (i0 > 1) {
						outer0: for (; i0--;) for (j0 = i0; j0--;) if (func0(data15[i0], data15[j0])) {
							const err17 = {
								instancePath: instancePath + "/enum",
								schemaPath: "#/definitions/enum/uniqueItems",
								keyword: "uniqueItems",
								params: {
									i: i0,
									j: j0
								},
								message: "must NOT have duplicate items (items ## " + j0 + " and " + i0 + " are identical)"
							};
							if (vErrors === null) vErrors = [err17];
							else vErrors.push(err17);
							errors++;
							break outer0;
						}
					}
				} else {
					const err18 = {
						instancePath: instancePath + "/enum",
						schemaPath: "#/definitions/enum/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err18];
					else vErrors.push(err18);
					errors++;
				}
			}
			if (data.multipleOf !== void 0) {
				let data16 = data.multipleOf;
				if (typeof data16 == "number") {
					if (data16 <= 0 || isNaN(data16)) {
						const err19 = {
							instancePath: instancePath + "/multipleOf",
							schemaPath: "#/definitions/multipleOf/minimum",
							keyword: "minimum",
							params: {
								comparison: ">",
								limit: 0
							},
							message: "must be > 0"
						};
						if (vErrors === null) vErrors = [err19];
						else vErrors.push(err19);
						errors++;
					}
				} else {
					const err20 = {
						instancePath: instancePath + "/multipleOf",
						schemaPath: "#/definitions/multipleOf/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err20];
					else vErrors.push(err20);
					errors++;
				}
			}
		} else {
			const err21 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err21];
			else vErrors.push(err21);
			errors++;
		}
		validate44.errors = vErrors;
		return errors === 0;
	}
	function validate43(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!(func2.call(schema56.properties, key0) || pattern0.test(key0))) {
				const err0 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.required !== void 0) {
				if (typeof data.required !== "boolean") {
					const err1 = {
						instancePath: instancePath + "/required",
						schemaPath: "#/properties/required/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
			}
			if (data.in !== void 0) {
				let data1 = data.in;
				if (typeof data1 !== "string") {
					const err2 = {
						instancePath: instancePath + "/in",
						schemaPath: "#/properties/in/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
				if (!(data1 === "header")) {
					const err3 = {
						instancePath: instancePath + "/in",
						schemaPath: "#/properties/in/enum",
						keyword: "enum",
						params: { allowedValues: schema56.properties.in.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err4 = {
						instancePath: instancePath + "/description",
						schemaPath: "#/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.name !== void 0) {
				if (typeof data.name !== "string") {
					const err5 = {
						instancePath: instancePath + "/name",
						schemaPath: "#/properties/name/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.type !== void 0) {
				let data4 = data.type;
				if (typeof data4 !== "string") {
					const err6 = {
						instancePath: instancePath + "/type",
						schemaPath: "#/properties/type/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
				if (!(data4 === "string" || data4 === "number" || data4 === "boolean" || data4 === "integer" || data4 === "array")) {
					const err7 = {
						instancePath: instancePath + "/type",
						schemaPath: "#/properties/type/enum",
						keyword: "enum",
						params: { allowedValues: schema56.properties.type.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
			if (data.format !== void 0) {
				if (typeof data.format !== "string") {
					const err8 = {
						instancePath: instancePath + "/format",
						schemaPath: "#/properties/format/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
			}
			if (data.items !== void 0) {
				if (!validate44(data.items, {
					instancePath: instancePath + "/items",
					parentData: data,
					parentDataProperty: "items",
					rootData
				})) {
					vErrors = vErrors === null ? validate44.errors : vErrors.concat(validate44.errors);
					errors = vErrors.length;
				}
			}
			if (data.collectionFormat !== void 0) {
				let data7 = data.collectionFormat;
				if (typeof data7 !== "string") {
					const err9 = {
						instancePath: instancePath + "/collectionFormat",
						schemaPath: "#/definitions/collectionFormat/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err9];
					else vErrors.push(err9);
					errors++;
				}
				if (!(data7 === "csv" || data7 === "ssv" || data7 === "tsv" || data7 === "pipes")) {
					const err10 = {
						instancePath: instancePath + "/collectionFormat",
						schemaPath: "#/definitions/collectionFormat/enum",
						keyword: "enum",
						params: { allowedValues: schema58.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
			}
			if (data.maximum !== void 0) {
				if (!(typeof data.maximum == "number")) {
					const err11 = {
						instancePath: instancePath + "/maximum",
						schemaPath: "#/definitions/maximum/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err11];
					else vErrors.push(err11);
					errors++;
				}
			}
			if (data.exclusiveMaximum !== void 0) {
				if (typeof data.exclusiveMaximum !== "boolean") {
					const err12 = {
						instancePath: instancePath + "/exclusiveMaximum",
						schemaPath: "#/definitions/exclusiveMaximum/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err12];
					else vErrors.push(err12);
					errors++;
				}
			}
			if (data.minimum !== void 0) {
				if (!(typeof data.minimum == "number")) {
					const err13 = {
						instancePath: instancePath + "/minimum",
						schemaPath: "#/definitions/minimum/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err13];
					else vErrors.push(err13);
					errors++;
				}
			}
			if (data.exclusiveMinimum !== void 0) {
				if (typeof data.exclusiveMinimum !== "boolean") {
					const err14 = {
						instancePath: instancePath + "/exclusiveMinimum",
						schemaPath: "#/definitions/exclusiveMinimum/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err14];
					else vErrors.push(err14);
					errors++;
				}
			}
			if (data.maxLength !== void 0) {
				let data13 = data.maxLength;
				if (!(typeof data13 == "number" && !(data13 % 1) && !isNaN(data13))) {
					const err15 = {
						instancePath: instancePath + "/maxLength",
						schemaPath: "#/definitions/maxLength/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err15];
					else vErrors.push(err15);
					errors++;
				}
				if (typeof data13 == "number") {
					if (data13 < 0 || isNaN(data13)) {
						const err16 = {
							instancePath: instancePath + "/maxLength",
							schemaPath: "#/definitions/maxLength/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err16];
						else vErrors.push(err16);
						errors++;
					}
				}
			}
			if (data.minLength !== void 0) {
				if (!validate45(data.minLength, {
					instancePath: instancePath + "/minLength",
					parentData: data,
					parentDataProperty: "minLength",
					rootData
				})) {
					vErrors = vErrors === null ? validate45.errors : vErrors.concat(validate45.errors);
					errors = vErrors.length;
				}
			}
			if (data.pattern !== void 0) {
				if (!(typeof data.pattern === "string")) {
					const err17 = {
						instancePath: instancePath + "/pattern",
						schemaPath: "#/definitions/pattern/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err17];
					else vErrors.push(err17);
					errors++;
				}
			}
			if (data.maxItems !== void 0) {
				let data16 = data.maxItems;
				if (!(typeof data16 == "number" && !(data16 % 1) && !isNaN(data16))) {
					const err18 = {
						instancePath: instancePath + "/maxItems",
						schemaPath: "#/definitions/maxItems/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err18];
					else vErrors.push(err18);
					errors++;
				}
				if (typeof data16 == "number") {
					if (data16 < 0 || isNaN(data16)) {
						const err19 = {
							instancePath: instancePath + "/maxItems",
							schemaPath: "#/definitions/maxItems/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err19];
						else vErrors.push(err19);
						errors++;
					}
				}
			}
			if (data.minItems !== void 0) {
				if (!validate47(data.minItems, {
					instancePath: instancePath + "/minItems",
					parentData: data,
					parentDataProperty: "minItems",
					rootData
				})) {
					vErrors = vErrors === null ? validate47.errors : vErrors.concat(validate47.errors);
					errors = vErrors.length;
				}
			}
			if (data.uniqueItems !== void 0) {
				if (typeof data.uniqueItems !== "boolean") {
					const err20 = {
						instancePath: instancePath + "/uniqueItems",
						schemaPath: "#/definitions/uniqueItems/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err20];
					else vErrors.push(err20);
					errors++;
				}
			}
			if (data.enum !== void 0) {
				let data19 = data.enum;
				if (Array.isArray(data19)) {
					if (data19.length < 1) {
						const err21 = {
							instancePath: instancePath + "/enum",
							schemaPath: "#/definitions/enum/minItems",
							keyword: "minItems",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 items"
						};
						if (vErrors === null) vErrors = [err21];
						else vErrors.push(err21);
						errors++;
					}
					let i0 = data19.length;
					let j0;
					if (i0 > 1) {
						outer0: for (; i0--;) for (j0 = i0; j0--;) if (func0(data19[i0], data19[j0])) {
							const err22 = {
								instancePath: instancePath + "/enum",
								schemaPath: "#/definitions/enum/uniqueItems",
								keyword: "uniqueItems",
								params: {
									i: i0,
									j: j0
								},
								message: "must NOT have duplicate items (items ## " + j0 + " and " + i0 + " are identical)"
							};
							if (vErrors === null) vErrors = [err22];
							else vErrors.push(err22);
							errors++;
							break outer0;
						}
					}
				} else {
					const err23 = {
						instancePath: instancePath + "/enum",
						schemaPath: "#/definitions/enum/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err23];
					else vErrors.push(err23);
					errors++;
				}
			}
			if (data.multipleOf !== void 0) {
				let data20 = data.multipleOf;
				if (typeof data20 == "number") {
					if (data20 <= 0 || isNaN(data20)) {
						const err24 = {
							instancePath: instancePath + "/multipleOf",
							schemaPath: "#/definitions/multipleOf/minimum",
							keyword: "minimum",
							params: {
								comparison: ">",
								limit: 0
							},
							message: "must be > 0"
						};
						if (vErrors === null) vErrors = [err24];
						else vErrors.push(err24);
						errors++;
					}
				} else {
					const err25 = {
						instancePath: instancePath + "/multipleOf",
						schemaPath: "#/definitions/multipleOf/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err25];
					else vErrors.push(err25);
					errors++;
				}
			}
		}
		validate43.errors = vErrors;
		return errors === 0;
	}
	var schema88 = {
		"additionalProperties": false,
		"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } },
		"properties": {
			"required": {
				"type": "boolean",
				"description": "Determines whether or not this parameter is required or optional.",
				"default": false
			},
			"in": {
				"type": "string",
				"description": "Determines the location of the parameter.",
				"enum": ["formData"]
			},
			"description": {
				"type": "string",
				"description": "A brief description of the parameter. This could contain examples of use.  GitHub Flavored Markdown is allowed."
			},
			"name": {
				"type": "string",
				"description": "The name of the parameter."
			},
			"allowEmptyValue": {
				"type": "boolean",
				"default": false,
				"description": "allows sending a parameter by name only or with an empty value."
			},
			"type": {
				"type": "string",
				"enum": [
					"string",
					"number",
					"boolean",
					"integer",
					"array",
					"file"
				]
			},
			"format": { "type": "string" },
			"items": { "$ref": "#/definitions/primitivesItems" },
			"collectionFormat": { "$ref": "#/definitions/collectionFormatWithMulti" },
			"default": { "$ref": "#/definitions/default" },
			"maximum": { "$ref": "#/definitions/maximum" },
			"exclusiveMaximum": { "$ref": "#/definitions/exclusiveMaximum" },
			"minimum": { "$ref": "#/definitions/minimum" },
			"exclusiveMinimum": { "$ref": "#/definitions/exclusiveMinimum" },
			"maxLength": { "$ref": "#/definitions/maxLength" },
			"minLength": { "$ref": "#/definitions/minLength" },
			"pattern": { "$ref": "#/definitions/pattern" },
			"maxItems": { "$ref": "#/definitions/maxItems" },
			"minItems": { "$ref": "#/definitions/minItems" },
			"uniqueItems": { "$ref": "#/definitions/uniqueItems" },
			"enum": { "$ref": "#/definitions/enum" },
			"multipleOf": { "$ref": "#/definitions/multipleOf" }
		}
	};
	var schema89 = {
		"type": "string",
		"enum": [
			"csv",
			"ssv",
			"tsv",
			"pipes",
			"multi"
		],
		"default": "csv"
	};
	function validate53(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!(func2.call(schema88.properties, key0) || pattern0.test(key0))) {
				const err0 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.required !== void 0) {
				if (typeof data.required !== "boolean") {
					const err1 = {
						instancePath: instancePath + "/required",
						schemaPath: "#/properties/required/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
			}
			if (data.in !== void 0) {
				let data1 = data.in;
				if (typeof data1 !== "string") {
					const err2 = {
						instancePath: instancePath + "/in",
						schemaPath: "#/properties/in/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
				if (!(data1 === "formData")) {
					const err3 = {
						instancePath: instancePath + "/in",
						schemaPath: "#/properties/in/enum",
						keyword: "enum",
						params: { allowedValues: schema88.properties.in.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err4 = {
						instancePath: instancePath + "/description",
						schemaPath: "#/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.name !== void 0) {
				if (typeof data.name !== "string") {
					const err5 = {
						instancePath: instancePath + "/name",
						schemaPath: "#/properties/name/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.allowEmptyValue !== void 0) {
				if (typeof data.allowEmptyValue !== "boolean") {
					const err6 = {
						instancePath: instancePath + "/allowEmptyValue",
						schemaPath: "#/properties/allowEmptyValue/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
			}
			if (data.type !== void 0) {
				let data5 = data.type;
				if (typeof data5 !== "string") {
					const err7 = {
						instancePath: instancePath + "/type",
						schemaPath: "#/properties/type/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
				if (!(data5 === "string" || data5 === "number" || data5 === "boolean" || data5 === "integer" || data5 === "array" || data5 === "file")) {
					const err8 = {
						instancePath: instancePath + "/type",
						schemaPath: "#/properties/type/enum",
						keyword: "enum",
						params: { allowedValues: schema88.properties.type.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
			}
			if (data.format !== void 0) {
				if (typeof data.format !== "string") {
					const err9 = {
						instancePath: instancePath + "/format",
						schemaPath: "#/properties/format/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err9];
					else vErrors.push(err9);
					errors++;
				}
			}
			if (data.items !== void 0) {
				if (!validate44(data.items, {
					instancePath: instancePath + "/items",
					parentData: data,
					parentDataProperty: "items",
					rootData
				})) {
					vErrors = vErrors === null ? validate44.errors : vErrors.concat(validate44.errors);
					errors = vErrors.length;
				}
			}
			if (data.collectionFormat !== void 0) {
				let data8 = data.collectionFormat;
				if (typeof data8 !== "string") {
					const err10 = {
						instancePath: instancePath + "/collectionFormat",
						schemaPath: "#/definitions/collectionFormatWithMulti/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
				if (!(data8 === "csv" || data8 === "ssv" || data8 === "tsv" || data8 === "pipes" || data8 === "multi")) {
					const err11 = {
						instancePath: instancePath + "/collectionFormat",
						schemaPath: "#/definitions/collectionFormatWithMulti/enum",
						keyword: "enum",
						params: { allowedValues: schema89.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err11];
					else vErrors.push(err11);
					errors++;
				}
			}
			if (data.maximum !== void 0) {
				if (!(typeof data.maximum == "number")) {
					const err12 = {
						instancePath: instancePath + "/maximum",
						schemaPath: "#/definitions/maximum/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err12];
					else vErrors.push(err12);
					errors++;
				}
			}
			if (data.exclusiveMaximum !== void 0) {
				if (typeof data.exclusiveMaximum !== "boolean") {
					const err13 = {
						instancePath: instancePath + "/exclusiveMaximum",
						schemaPath: "#/definitions/exclusiveMaximum/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err13];
					else vErrors.push(err13);
					errors++;
				}
			}
			if (data.minimum !== void 0) {
				if (!(typeof data.minimum == "number")) {
					const err14 = {
						instancePath: instancePath + "/minimum",
						schemaPath: "#/definitions/minimum/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err14];
					else vErrors.push(err14);
					errors++;
				}
			}
			if (data.exclusiveMinimum !== void 0) {
				if (typeof data.exclusiveMinimum !== "boolean") {
					const err15 = {
						instancePath: instancePath + "/exclusiveMinimum",
						schemaPath: "#/definitions/exclusiveMinimum/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err15];
					else vErrors.push(err15);
					errors++;
				}
			}
			if (data.maxLength !== void 0) {
				let data14 = data.maxLength;
				if (!(typeof data14 == "number" && !(data14 % 1) && !isNaN(data14))) {
					const err16 = {
						instancePath: instancePath + "/maxLength",
						schemaPath: "#/definitions/maxLength/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err16];
					else vErrors.push(err16);
					errors++;
				}
				if (typeof data14 == "number") {
					if (data14 < 0 || isNaN(data14)) {
						const err17 = {
							instancePath: instancePath + "/maxLength",
							schemaPath: "#/definitions/maxLength/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err17];
						else vErrors.push(err17);
						errors++;
					}
				}
			}
			if (data.minLength !== void 0) {
				if (!validate45(data.minLength, {
					instancePath: instancePath + "/minLength",
					parentData: data,
					parentDataProperty: "minLength",
					rootData
				})) {
					vErrors = vErrors === null ? validate45.errors : vErrors.concat(validate45.errors);
					errors = vErrors.length;
				}
			}
			if (data.pattern !== void 0) {
				if (!(typeof data.pattern === "string")) {
					const err18 = {
						instancePath: instancePath + "/pattern",
						schemaPath: "#/definitions/pattern/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err18];
					else vErrors.push(err18);
					errors++;
				}
			}
			if (data.maxItems !== void 0) {
				let data17 = data.maxItems;
				if (!(typeof data17 == "number" && !(data17 % 1) && !isNaN(data17))) {
					const err19 = {
						instancePath: instancePath + "/maxItems",
						schemaPath: "#/definitions/maxItems/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err19];
					else vErrors.push(err19);
					errors++;
				}
				if (typeof data17 == "number") {
					if (data17 < 0 || isNaN(data17)) {
						const err20 = {
							instancePath: instancePath + "/maxItems",
							schemaPath: "#/definitions/maxItems/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err20];
						else vErrors.push(err20);
						errors++;
					}
				}
			}
			if (data.minItems !== void 0) {
				if (!validate47(data.minItems, {
					instancePath: instancePath + "/minItems",
					parentData: data,
					parentDataProperty: "minItems",
					rootData
				})) {
					vErrors = vErrors === null ? validate47.errors : vErrors.concat(validate47.errors);
					errors = vErrors.length;
				}
			}
			if (data.uniqueItems !== void 0) {
				if (typeof data.uniqueItems !== "boolean") {
					const err21 = {
						instancePath: instancePath + "/uniqueItems",
						schemaPath: "#/definitions/uniqueItems/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err21];
					else vErrors.push(err21);
					errors++;
				}
			}
			if (data.enum !== void 0) {
				let data20 = data.enum;
				if (Array.isArray(data20)) {
					if (data20.length < 1) {
						const err22 = {
							instancePath: instancePath + "/enum",
							schemaPath: "#/definitions/enum/minItems",
							keyword: "minItems",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 items"
						};
						if (vErrors === null) vErrors = [err22];
						else vErrors.push(err22);
						errors++;
					}
					let i0 = data20.length;
					let j0;
					if (i0 > 1) {
						outer0: for (; i0--;) for (j0 = i0; j0--;) if (func0(data20[i0], data20[j0])) {
							const err23 = {
								instancePath: instancePath + "/enum",
								schemaPath: "#/definitions/enum/uniqueItems",
								keyword: "uniqueItems",
								params: {
									i: i0,
									j: j0
								},
								message: "must NOT have duplicate items (items ## " + j0 + " and " + i0 + " are identical)"
							};
							if (vErrors === null) vErrors = [err23];
							else vErrors.push(err23);
							errors++;
							break outer0;
						}
					}
				} else {
					const err24 = {
						instancePath: instancePath + "/enum",
						schemaPath: "#/definitions/enum/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err24];
					else vErrors.push(err24);
					errors++;
				}
			}
			if (data.multipleOf !== void 0) {
				let data21 = data.multipleOf;
				if (typeof data21 == "number") {
					if (data21 <= 0 || isNaN(data21)) {
						const err25 = {
							instancePath: instancePath + "/multipleOf",
							schemaPath: "#/definitions/multipleOf/minimum",
							keyword: "minimum",
							params: {
								comparison: ">",
								limit: 0
							},
							message: "must be > 0"
						};
						if (vErrors === null) vErrors = [err25];
						else vErrors.push(err25);
						errors++;
					}
				} else {
					const err26 = {
						instancePath: instancePath + "/multipleOf",
						schemaPath: "#/definitions/multipleOf/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err26];
					else vErrors.push(err26);
					errors++;
				}
			}
		}
		validate53.errors = vErrors;
		return errors === 0;
	}
	var schema102 = {
		"additionalProperties": false,
		"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } },
		"properties": {
			"required": {
				"type": "boolean",
				"description": "Determines whether or not this parameter is required or optional.",
				"default": false
			},
			"in": {
				"type": "string",
				"description": "Determines the location of the parameter.",
				"enum": ["query"]
			},
			"description": {
				"type": "string",
				"description": "A brief description of the parameter. This could contain examples of use.  GitHub Flavored Markdown is allowed."
			},
			"name": {
				"type": "string",
				"description": "The name of the parameter."
			},
			"allowEmptyValue": {
				"type": "boolean",
				"default": false,
				"description": "allows sending a parameter by name only or with an empty value."
			},
			"type": {
				"type": "string",
				"enum": [
					"string",
					"number",
					"boolean",
					"integer",
					"array"
				]
			},
			"format": { "type": "string" },
			"items": { "$ref": "#/definitions/primitivesItems" },
			"collectionFormat": { "$ref": "#/definitions/collectionFormatWithMulti" },
			"default": { "$ref": "#/definitions/default" },
			"maximum": { "$ref": "#/definitions/maximum" },
			"exclusiveMaximum": { "$ref": "#/definitions/exclusiveMaximum" },
			"minimum": { "$ref": "#/definitions/minimum" },
			"exclusiveMinimum": { "$ref": "#/definitions/exclusiveMinimum" },
			"maxLength": { "$ref": "#/definitions/maxLength" },
			"minLength": { "$ref": "#/definitions/minLength" },
			"pattern": { "$ref": "#/definitions/pattern" },
			"maxItems": { "$ref": "#/definitions/maxItems" },
			"minItems": { "$ref": "#/definitions/minItems" },
			"uniqueItems": { "$ref": "#/definitions/uniqueItems" },
			"enum": { "$ref": "#/definitions/enum" },
			"multipleOf": { "$ref": "#/definitions/multipleOf" }
		}
	};
	function validate58(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!(func2.call(schema102.properties, key0) || pattern0.test(key0))) {
				const err0 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.required !== void 0) {
				if (typeof data.required !== "boolean") {
					const err1 = {
						instancePath: instancePath + "/required",
						schemaPath: "#/properties/required/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
			}
			if (data.in !== void 0) {
				let data1 = data.in;
				if (typeof data1 !== "string") {
					const err2 = {
						instancePath: instancePath + "/in",
						schemaPath: "#/properties/in/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
				if (!(data1 === "query")) {
					const err3 = {
						instancePath: instancePath + "/in",
						schemaPath: "#/properties/in/enum",
						keyword: "enum",
						params: { allowedValues: schema102.properties.in.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err4 = {
						instancePath: instancePath + "/description",
						schemaPath: "#/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.name !== void 0) {
				if (typeof data.name !== "string") {
					const err5 = {
						instancePath: instancePath + "/name",
						schemaPath: "#/properties/name/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.allowEmptyValue !== void 0) {
				if (typeof data.allowEmptyValue !== "boolean") {
					const err6 = {
						instancePath: instancePath + "/allowEmptyValue",
						schemaPath: "#/properties/allowEmptyValue/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
			}
			if (data.type !== void 0) {
				let data5 = data.type;
				if (typeof data5 !== "string") {
					const err7 = {
						instancePath: instancePath + "/type",
						schemaPath: "#/properties/type/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
				if (!(data5 === "string" || data5 === "number" || data5 === "boolean" || data5 === "integer" || data5 === "array")) {
					const err8 = {
						instancePath: instancePath + "/type",
						schemaPath: "#/properties/type/enum",
						keyword: "enum",
						params: { allowedValues: schema102.properties.type.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
			}
			if (data.format !== void 0) {
				if (typeof data.format !== "string") {
					const err9 = {
						instancePath: instancePath + "/format",
						schemaPath: "#/properties/format/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err9];
					else vErrors.push(err9);
					errors++;
				}
			}
			if (data.items !== void 0) {
				if (!validate44(data.items, {
					instancePath: instancePath + "/items",
					parentData: data,
					parentDataProperty: "items",
					rootData
				})) {
					vErrors = vErrors === null ? validate44.errors : vErrors.concat(validate44.errors);
					errors = vErrors.length;
				}
			}
			if (data.collectionFormat !== void 0) {
				let data8 = data.collectionFormat;
				if (typeof data8 !== "string") {
					const err10 = {
						instancePath: instancePath + "/collectionFormat",
						schemaPath: "#/definitions/collectionFormatWithMulti/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
				if (!(data8 === "csv" || data8 === "ssv" || data8 === "tsv" || data8 === "pipes" || data8 === "multi")) {
					const err11 = {
						instancePath: instancePath + "/collectionFormat",
						schemaPath: "#/definitions/collectionFormatWithMulti/enum",
						keyword: "enum",
						params: { allowedValues: schema89.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err11];
					else vErrors.push(err11);
					errors++;
				}
			}
			if (data.maximum !== void 0) {
				if (!(typeof data.maximum == "number")) {
					const err12 = {
						instancePath: instancePath + "/maximum",
						schemaPath: "#/definitions/maximum/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err12];
					else vErrors.push(err12);
					errors++;
				}
			}
			if (data.exclusiveMaximum !== void 0) {
				if (typeof data.exclusiveMaximum !== "boolean") {
					const err13 = {
						instancePath: instancePath + "/exclusiveMaximum",
						schemaPath: "#/definitions/exclusiveMaximum/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err13];
					else vErrors.push(err13);
					errors++;
				}
			}
			if (data.minimum !== void 0) {
				if (!(typeof data.minimum == "number")) {
					const err14 = {
						instancePath: instancePath + "/minimum",
						schemaPath: "#/definitions/minimum/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err14];
					else vErrors.push(err14);
					errors++;
				}
			}
			if (data.exclusiveMinimum !== void 0) {
				if (typeof data.exclusiveMinimum !== "boolean") {
					const err15 = {
						instancePath: instancePath + "/exclusiveMinimum",
						schemaPath: "#/definitions/exclusiveMinimum/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err15];
					else vErrors.push(err15);
					errors++;
				}
			}
			if (data.maxLength !== void 0) {
				let data14 = data.maxLength;
				if (!(typeof data14 == "number" && !(data14 % 1) && !isNaN(data14))) {
					const err16 = {
						instancePath: instancePath + "/maxLength",
						schemaPath: "#/definitions/maxLength/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err16];
					else vErrors.push(err16);
					errors++;
				}
				if (typeof data14 == "number") {
					if (data14 < 0 || isNaN(data14)) {
						const err17 = {
							instancePath: instancePath + "/maxLength",
							schemaPath: "#/definitions/maxLength/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err17];
						else vErrors.push(err17);
						errors++;
					}
				}
			}
			if (data.minLength !== void 0) {
				if (!validate45(data.minLength, {
					instancePath: instancePath + "/minLength",
					parentData: data,
					parentDataProperty: "minLength",
					rootData
				})) {
					vErrors = vErrors === null ? validate45.errors : vErrors.concat(validate45.errors);
					errors = vErrors.length;
				}
			}
			if (data.pattern !== void 0) {
				if (!(typeof data.pattern === "string")) {
					const err18 = {
						instancePath: instancePath + "/pattern",
						schemaPath: "#/definitions/pattern/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err18];
					else vErrors.push(err18);
					errors++;
				}
			}
			if (data.maxItems !== void 0) {
				let data17 = data.maxItems;
				if (!(typeof data17 == "number" && !(data17 % 1) && !isNaN(data17))) {
					const err19 = {
						instancePath: instancePath + "/maxItems",
						schemaPath: "#/definitions/maxItems/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err19];
					else vErrors.push(err19);
					errors++;
				}
				if (typeof data17 == "number") {
					if (data17 < 0 || isNaN(data17)) {
						const err20 = {
							instancePath: instancePath + "/maxItems",
							schemaPath: "#/definitions/maxItems/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err20];
						else vErrors.push(err20);
						errors++;
					}
				}
			}
			if (data.minItems !== void 0) {
				if (!validate47(data.minItems, {
					instancePath: instancePath + "/minItems",
					parentData: data,
					parentDataProperty: "minItems",
					rootData
				})) {
					vErrors = vErrors === null ? validate47.errors : vErrors.concat(validate47.errors);
					errors = vErrors.length;
				}
			}
			if (data.uniqueItems !== void 0) {
				if (typeof data.uniqueItems !== "boolean") {
					const err21 = {
						instancePath: instancePath + "/uniqueItems",
						schemaPath: "#/definitions/uniqueItems/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err21];
					else vErrors.push(err21);
					errors++;
				}
			}
			if (data.enum !== void 0) {
				let data20 = data.enum;
				if (Array.isArray(data20)) {
					if (data20.length < 1) {
						const err22 = {
							instancePath: instancePath + "/enum",
							schemaPath: "#/definitions/enum/minItems",
							keyword: "minItems",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 items"
						};
						if (vErrors === null) vErrors = [err22];
						else vErrors.push(err22);
						errors++;
					}
					let i0 = data20.length;
					let j0;
					if (i0 > 1) {
						outer0: for (; i0--;) for (j0 = i0; j0--;) if (func0(data20[i0], data20[j0])) {
							const err23 = {
								instancePath: instancePath + "/enum",
								schemaPath: "#/definitions/enum/uniqueItems",
								keyword: "uniqueItems",
								params: {
									i: i0,
									j: j0
								},
								message: "must NOT have duplicate items (items ## " + j0 + " and " + i0 + " are identical)"
							};
							if (vErrors === null) vErrors = [err23];
							else vErrors.push(err23);
							errors++;
							break outer0;
						}
					}
				} else {
					const err24 = {
						instancePath: instancePath + "/enum",
						schemaPath: "#/definitions/enum/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err24];
					else vErrors.push(err24);
					errors++;
				}
			}
			if (data.multipleOf !== void 0) {
				let data21 = data.multipleOf;
				if (typeof data21 == "number") {
					if (data21 <= 0 || isNaN(data21)) {
						const err25 = {
							instancePath: instancePath + "/multipleOf",
							schemaPath: "#/definitions/multipleOf/minimum",
							keyword: "minimum",
							params: {
								comparison: ">",
								limit: 0
							},
							message: "must be > 0"
						};
						if (vErrors === null) vErrors = [err25];
						else vErrors.push(err25);
						errors++;
					}
				} else {
					const err26 = {
						instancePath: instancePath + "/multipleOf",
						schemaPath: "#/definitions/multipleOf/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err26];
					else vErrors.push(err26);
					errors++;
				}
			}
		}
		validate58.errors = vErrors;
		return errors === 0;
	}
	var schema116 = {
		"additionalProperties": false,
		"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } },
		"required": ["required"],
		"properties": {
			"required": {
				"type": "boolean",
				"enum": [true],
				"description": "Determines whether or not this parameter is required or optional."
			},
			"in": {
				"type": "string",
				"description": "Determines the location of the parameter.",
				"enum": ["path"]
			},
			"description": {
				"type": "string",
				"description": "A brief description of the parameter. This could contain examples of use.  GitHub Flavored Markdown is allowed."
			},
			"name": {
				"type": "string",
				"description": "The name of the parameter."
			},
			"type": {
				"type": "string",
				"enum": [
					"string",
					"number",
					"boolean",
					"integer",
					"array"
				]
			},
			"format": { "type": "string" },
			"items": { "$ref": "#/definitions/primitivesItems" },
			"collectionFormat": { "$ref": "#/definitions/collectionFormat" },
			"default": { "$ref": "#/definitions/default" },
			"maximum": { "$ref": "#/definitions/maximum" },
			"exclusiveMaximum": { "$ref": "#/definitions/exclusiveMaximum" },
			"minimum": { "$ref": "#/definitions/minimum" },
			"exclusiveMinimum": { "$ref": "#/definitions/exclusiveMinimum" },
			"maxLength": { "$ref": "#/definitions/maxLength" },
			"minLength": { "$ref": "#/definitions/minLength" },
			"pattern": { "$ref": "#/definitions/pattern" },
			"maxItems": { "$ref": "#/definitions/maxItems" },
			"minItems": { "$ref": "#/definitions/minItems" },
			"uniqueItems": { "$ref": "#/definitions/uniqueItems" },
			"enum": { "$ref": "#/definitions/enum" },
			"multipleOf": { "$ref": "#/definitions/multipleOf" }
		}
	};
	function validate63(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.required === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "required" },
					message: "must have required property 'required'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			for (const key0 in data) if (!(func2.call(schema116.properties, key0) || pattern0.test(key0))) {
				const err1 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.required !== void 0) {
				let data0 = data.required;
				if (typeof data0 !== "boolean") {
					const err2 = {
						instancePath: instancePath + "/required",
						schemaPath: "#/properties/required/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
				if (!(data0 === true)) {
					const err3 = {
						instancePath: instancePath + "/required",
						schemaPath: "#/properties/required/enum",
						keyword: "enum",
						params: { allowedValues: schema116.properties.required.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
			if (data.in !== void 0) {
				let data1 = data.in;
				if (typeof data1 !== "string") {
					const err4 = {
						instancePath: instancePath + "/in",
						schemaPath: "#/properties/in/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
				if (!(data1 === "path")) {
					const err5 = {
						instancePath: instancePath + "/in",
						schemaPath: "#/properties/in/enum",
						keyword: "enum",
						params: { allowedValues: schema116.properties.in.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err6 = {
						instancePath: instancePath + "/description",
						schemaPath: "#/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
			}
			if (data.name !== void 0) {
				if (typeof data.name !== "string") {
					const err7 = {
						instancePath: instancePath + "/name",
						schemaPath: "#/properties/name/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
			if (data.type !== void 0) {
				let data4 = data.type;
				if (typeof data4 !== "string") {
					const err8 = {
						instancePath: instancePath + "/type",
						schemaPath: "#/properties/type/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
				if (!(data4 === "string" || data4 === "number" || data4 === "boolean" || data4 === "integer" || data4 === "array")) {
					const err9 = {
						instancePath: instancePath + "/type",
						schemaPath: "#/properties/type/enum",
						keyword: "enum",
						params: { allowedValues: schema116.properties.type.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err9];
					else vErrors.push(err9);
					errors++;
				}
			}
			if (data.format !== void 0) {
				if (typeof data.format !== "string") {
					const err10 = {
						instancePath: instancePath + "/format",
						schemaPath: "#/properties/format/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
			}
			if (data.items !== void 0) {
				if (!validate44(data.items, {
					instancePath: instancePath + "/items",
					parentData: data,
					parentDataProperty: "items",
					rootData
				})) {
					vErrors = vErrors === null ? validate44.errors : vErrors.concat(validate44.errors);
					errors = vErrors.length;
				}
			}
			if (data.collectionFormat !== void 0) {
				let data7 = data.collectionFormat;
				if (typeof data7 !== "string") {
					const err11 = {
						instancePath: instancePath + "/collectionFormat",
						schemaPath: "#/definitions/collectionFormat/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err11];
					else vErrors.push(err11);
					errors++;
				}
				if (!(data7 === "csv" || data7 === "ssv" || data7 === "tsv" || data7 === "pipes")) {
					const err12 = {
						instancePath: instancePath + "/collectionFormat",
						schemaPath: "#/definitions/collectionFormat/enum",
						keyword: "enum",
						params: { allowedValues: schema58.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err12];
					else vErrors.push(err12);
					errors++;
				}
			}
			if (data.maximum !== void 0) {
				if (!(typeof data.maximum == "number")) {
					const err13 = {
						instancePath: instancePath + "/maximum",
						schemaPath: "#/definitions/maximum/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err13];
					else vErrors.push(err13);
					errors++;
				}
			}
			if (data.exclusiveMaximum !== void 0) {
				if (typeof data.exclusiveMaximum !== "boolean") {
					const err14 = {
						instancePath: instancePath + "/exclusiveMaximum",
						schemaPath: "#/definitions/exclusiveMaximum/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err14];
					else vErrors.push(err14);
					errors++;
				}
			}
			if (data.minimum !== void 0) {
				if (!(typeof data.minimum == "number")) {
					const err15 = {
						instancePath: instancePath + "/minimum",
						schemaPath: "#/definitions/minimum/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err15];
					else vErrors.push(err15);
					errors++;
				}
			}
			if (data.exclusiveMinimum !== void 0) {
				if (typeof data.exclusiveMinimum !== "boolean") {
					const err16 = {
						instancePath: instancePath + "/exclusiveMinimum",
						schemaPath: "#/definitions/exclusiveMinimum/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err16];
					else vErrors.push(err16);
					errors++;
				}
			}
			if (data.maxLength !== void 0) {
				let data13 = data.maxLength;
				if (!(typeof data13 == "number" && !(data13 % 1) && !isNaN(data13))) {
					const err17 = {
						instancePath: instancePath + "/maxLength",
						schemaPath: "#/definitions/maxLength/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err17];
					else vErrors.push(err17);
					errors++;
				}
				if (typeof data13 == "number") {
					if (data13 < 0 || isNaN(data13)) {
						const err18 = {
							instancePath: instancePath + "/maxLength",
							schemaPath: "#/definitions/maxLength/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err18];
						else vErrors.push(err18);
						errors++;
					}
				}
			}
			if (data.minLength !== void 0) {
				if (!validate45(data.minLength, {
					instancePath: instancePath + "/minLength",
					parentData: data,
					parentDataProperty: "minLength",
					rootData
				})) {
					vErrors = vErrors === null ? validate45.errors : vErrors.concat(validate45.errors);
					errors = vErrors.length;
				}
			}
			if (data.pattern !== void 0) {
				if (!(typeof data.pattern === "string")) {
					const err19 = {
						instancePath: instancePath + "/pattern",
						schemaPath: "#/definitions/pattern/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err19];
					else vErrors.push(err19);
					errors++;
				}
			}
			if (data.maxItems !== void 0) {
				let data16 = data.maxItems;
				if (!(typeof data16 == "number" && !(data16 % 1) && !isNaN(data16))) {
					const err20 = {
						instancePath: instancePath + "/maxItems",
						schemaPath: "#/definitions/maxItems/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err20];
					else vErrors.push(err20);
					errors++;
				}
				if (typeof data16 == "number") {
					if (data16 < 0 || isNaN(data16)) {
						const err21 = {
							instancePath: instancePath + "/maxItems",
							schemaPath: "#/definitions/maxItems/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err21];
						else vErrors.push(err21);
						errors++;
					}
				}
			}
			if (data.minItems !== void 0) {
				if (!validate47(data.minItems, {
					instancePath: instancePath + "/minItems",
					parentData: data,
					parentDataProperty: "minItems",
					rootData
				})) {
					vErrors = vErrors === null ? validate47.errors : vErrors.concat(validate47.errors);
					errors = vErrors.length;
				}
			}
			if (data.uniqueItems !== void 0) {
				if (typeof data.uniqueItems !== "boolean") {
					const err22 = {
						instancePath: instancePath + "/uniqueItems",
						schemaPath: "#/definitions/uniqueItems/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err22];
					else vErrors.push(err22);
					errors++;
				}
			}
			if (data.enum !== void 0) {
				let data19 = data.enum;
				if (Array.isArray(data19)) {
					if (data19.length < 1) {
						const err23 = {
							instancePath: instancePath + "/enum",
							schemaPath: "#/definitions/enum/minItems",
							keyword: "minItems",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 items"
						};
						if (vErrors === null) vErrors = [err23];
						else vErrors.push(err23);
						errors++;
					}
					let i0 = data19.length;
					let j0;
					if (i0 > 1) {
						outer0: for (; i0--;) for (j0 = i0; j0--;) if (func0(data19[i0], data19[j0])) {
							const err24 = {
								instancePath: instancePath + "/enum",
								schemaPath: "#/definitions/enum/uniqueItems",
								keyword: "uniqueItems",
								params: {
									i: i0,
									j: j0
								},
								message: "must NOT have duplicate items (items ## " + j0 + " and " + i0 + " are identical)"
							};
							if (vErrors === null) vErrors = [err24];
							else vErrors.push(err24);
							errors++;
							break outer0;
						}
					}
				} else {
					const err25 = {
						instancePath: instancePath + "/enum",
						schemaPath: "#/definitions/enum/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err25];
					else vErrors.push(err25);
					errors++;
				}
			}
			if (data.multipleOf !== void 0) {
				let data20 = data.multipleOf;
				if (typeof data20 == "number") {
					if (data20 <= 0 || isNaN(data20)) {
						const err26 = {
							instancePath: instancePath + "/multipleOf",
							schemaPath: "#/definitions/multipleOf/minimum",
							keyword: "minimum",
							params: {
								comparison: ">",
								limit: 0
							},
							message: "must be > 0"
						};
						if (vErrors === null) vErrors = [err26];
						else vErrors.push(err26);
						errors++;
					}
				} else {
					const err27 = {
						instancePath: instancePath + "/multipleOf",
						schemaPath: "#/definitions/multipleOf/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err27];
					else vErrors.push(err27);
					errors++;
				}
			}
		}
		validate63.errors = vErrors;
		return errors === 0;
	}
	function validate42(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		const _errs1 = errors;
		let valid0 = false;
		let passing0 = null;
		const _errs2 = errors;
		if (!validate43(data, {
			instancePath,
			parentData,
			parentDataProperty,
			rootData
		})) {
			vErrors = vErrors === null ? validate43.errors : vErrors.concat(validate43.errors);
			errors = vErrors.length;
		}
		var _valid0 = _errs2 === errors;
		if (_valid0) {
			valid0 = true;
			passing0 = 0;
		}
		const _errs3 = errors;
		if (!validate53(data, {
			instancePath,
			parentData,
			parentDataProperty,
			rootData
		})) {
			vErrors = vErrors === null ? validate53.errors : vErrors.concat(validate53.errors);
			errors = vErrors.length;
		}
		var _valid0 = _errs3 === errors;
		if (_valid0 && valid0) {
			valid0 = false;
			passing0 = [passing0, 1];
		} else {
			if (_valid0) {
				valid0 = true;
				passing0 = 1;
			}
			const _errs4 = errors;
			if (!validate58(data, {
				instancePath,
				parentData,
				parentDataProperty,
				rootData
			})) {
				vErrors = vErrors === null ? validate58.errors : vErrors.concat(validate58.errors);
				errors = vErrors.length;
			}
			var _valid0 = _errs4 === errors;
			if (_valid0 && valid0) {
				valid0 = false;
				passing0 = [passing0, 2];
			} else {
				if (_valid0) {
					valid0 = true;
					passing0 = 2;
				}
				const _errs5 = errors;
				if (!validate63(data, {
					instancePath,
					parentData,
					parentDataProperty,
					rootData
				})) {
					vErrors = vErrors === null ? validate63.errors : vErrors.concat(validate63.errors);
					errors = vErrors.length;
				}
				var _valid0 = _errs5 === errors;
				if (_valid0 && valid0) {
					valid0 = false;
					passing0 = [passing0, 3];
				} else if (_valid0) {
					valid0 = true;
					passing0 = 3;
				}
			}
		}
		if (!valid0) {
			const err0 = {
				instancePath,
				schemaPath: "#/oneOf",
				keyword: "oneOf",
				params: { passingSchemas: passing0 },
				message: "must match exactly one schema in oneOf"
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		} else {
			errors = _errs1;
			if (vErrors !== null) {
				if (_errs1) vErrors.length = _errs1;
				else vErrors = null;
			}
		}
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.name === void 0) {
				const err1 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "name" },
					message: "must have required property 'name'"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.in === void 0) {
				const err2 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "in" },
					message: "must have required property 'in'"
				};
				if (vErrors === null) vErrors = [err2];
				else vErrors.push(err2);
				errors++;
			}
			if (data.type === void 0) {
				const err3 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "type" },
					message: "must have required property 'type'"
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
		} else {
			const err4 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err4];
			else vErrors.push(err4);
			errors++;
		}
		validate42.errors = vErrors;
		return errors === 0;
	}
	function validate28(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		const _errs0 = errors;
		let valid0 = false;
		let passing0 = null;
		const _errs1 = errors;
		if (!validate29(data, {
			instancePath,
			parentData,
			parentDataProperty,
			rootData
		})) {
			vErrors = vErrors === null ? validate29.errors : vErrors.concat(validate29.errors);
			errors = vErrors.length;
		}
		var _valid0 = _errs1 === errors;
		if (_valid0) {
			valid0 = true;
			passing0 = 0;
		}
		const _errs2 = errors;
		if (!validate42(data, {
			instancePath,
			parentData,
			parentDataProperty,
			rootData
		})) {
			vErrors = vErrors === null ? validate42.errors : vErrors.concat(validate42.errors);
			errors = vErrors.length;
		}
		var _valid0 = _errs2 === errors;
		if (_valid0 && valid0) {
			valid0 = false;
			passing0 = [passing0, 1];
		} else if (_valid0) {
			valid0 = true;
			passing0 = 1;
		}
		if (!valid0) {
			const err0 = {
				instancePath,
				schemaPath: "#/oneOf",
				keyword: "oneOf",
				params: { passingSchemas: passing0 },
				message: "must match exactly one schema in oneOf"
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		} else {
			errors = _errs0;
			if (vErrors !== null) {
				if (_errs0) vErrors.length = _errs0;
				else vErrors = null;
			}
		}
		validate28.errors = vErrors;
		return errors === 0;
	}
	function validate70(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.$ref === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "$ref" },
					message: "must have required property '$ref'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "$ref")) {
				const err1 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.$ref !== void 0) {
				if (typeof data.$ref !== "string") {
					const err2 = {
						instancePath: instancePath + "/$ref",
						schemaPath: "#/properties/%24ref/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
		} else {
			const err3 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err3];
			else vErrors.push(err3);
			errors++;
		}
		validate70.errors = vErrors;
		return errors === 0;
	}
	function validate27(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (Array.isArray(data)) {
			const len0 = data.length;
			for (let i0 = 0; i0 < len0; i0++) {
				let data0 = data[i0];
				const _errs2 = errors;
				let valid2 = false;
				let passing0 = null;
				const _errs3 = errors;
				if (!validate28(data0, {
					instancePath: instancePath + "/" + i0,
					parentData: data,
					parentDataProperty: i0,
					rootData
				})) {
					vErrors = vErrors === null ? validate28.errors : vErrors.concat(validate28.errors);
					errors = vErrors.length;
				}
				var _valid0 = _errs3 === errors;
				if (_valid0) {
					valid2 = true;
					passing0 = 0;
				}
				const _errs4 = errors;
				if (!validate70(data0, {
					instancePath: instancePath + "/" + i0,
					parentData: data,
					parentDataProperty: i0,
					rootData
				})) {
					vErrors = vErrors === null ? validate70.errors : vErrors.concat(validate70.errors);
					errors = vErrors.length;
				}
				var _valid0 = _errs4 === errors;
				if (_valid0 && valid2) {
					valid2 = false;
					passing0 = [passing0, 1];
				} else if (_valid0) {
					valid2 = true;
					passing0 = 1;
				}
				if (!valid2) {
					const err0 = {
						instancePath: instancePath + "/" + i0,
						schemaPath: "#/items/oneOf",
						keyword: "oneOf",
						params: { passingSchemas: passing0 },
						message: "must match exactly one schema in oneOf"
					};
					if (vErrors === null) vErrors = [err0];
					else vErrors.push(err0);
					errors++;
				} else {
					errors = _errs2;
					if (vErrors !== null) {
						if (_errs2) vErrors.length = _errs2;
						else vErrors = null;
					}
				}
			}
			let i1 = data.length;
			let j0;
			if (i1 > 1) {
				outer0: for (; i1--;) for (j0 = i1; j0--;) if (func0(data[i1], data[j0])) {
					const err1 = {
						instancePath,
						schemaPath: "#/uniqueItems",
						keyword: "uniqueItems",
						params: {
							i: i1,
							j: j0
						},
						message: "must NOT have duplicate items (items ## " + j0 + " and " + i1 + " are identical)"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
					break outer0;
				}
			}
		} else {
			const err2 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "array" },
				message: "must be array"
			};
			if (vErrors === null) vErrors = [err2];
			else vErrors.push(err2);
			errors++;
		}
		validate27.errors = vErrors;
		return errors === 0;
	}
	var pattern35 = new RegExp("^([0-9]{3})$|^(default)$", "u");
	var schema135 = {
		"type": "object",
		"description": "A deterministic version of a JSON Schema object.",
		"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } },
		"required": ["type"],
		"properties": {
			"format": { "type": "string" },
			"title": { "$ref": "http://json-schema.org/draft-04/schema#/properties/title" },
			"description": { "$ref": "http://json-schema.org/draft-04/schema#/properties/description" },
			"default": { "$ref": "http://json-schema.org/draft-04/schema#/properties/default" },
			"required": { "$ref": "http://json-schema.org/draft-04/schema#/definitions/stringArray" },
			"type": {
				"type": "string",
				"enum": ["file"]
			},
			"readOnly": {
				"type": "boolean",
				"default": false
			},
			"externalDocs": { "$ref": "#/definitions/externalDocs" },
			"example": {}
		},
		"additionalProperties": false
	};
	function validate77(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.type === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "type" },
					message: "must have required property 'type'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			for (const key0 in data) if (!(func2.call(schema135.properties, key0) || pattern0.test(key0))) {
				const err1 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.format !== void 0) {
				if (typeof data.format !== "string") {
					const err2 = {
						instancePath: instancePath + "/format",
						schemaPath: "#/properties/format/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.title !== void 0) {
				if (typeof data.title !== "string") {
					const err3 = {
						instancePath: instancePath + "/title",
						schemaPath: "http://json-schema.org/draft-04/schema#/properties/title/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err4 = {
						instancePath: instancePath + "/description",
						schemaPath: "http://json-schema.org/draft-04/schema#/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.required !== void 0) {
				let data4 = data.required;
				if (Array.isArray(data4)) {
					if (data4.length < 1) {
						const err5 = {
							instancePath: instancePath + "/required",
							schemaPath: "http://json-schema.org/draft-04/schema#/definitions/stringArray/minItems",
							keyword: "minItems",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 items"
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
					const len0 = data4.length;
					for (let i0 = 0; i0 < len0; i0++) if (typeof data4[i0] !== "string") {
						const err6 = {
							instancePath: instancePath + "/required/" + i0,
							schemaPath: "http://json-schema.org/draft-04/schema#/definitions/stringArray/items/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
					let i1 = data4.length;
					let j0;
					if (i1 > 1) {
						const indices0 = {};
						for (; i1--;) {
							let item0 = data4[i1];
							if (typeof item0 !== "string") continue;
							if (typeof indices0[item0] == "number") {
								j0 = indices0[item0];
								const err7 = {
									instancePath: instancePath + "/required",
									schemaPath: "http://json-schema.org/draft-04/schema#/definitions/stringArray/uniqueItems",
									keyword: "uniqueItems",
									params: {
										i: i1,
										j: j0
									},
									message: "must NOT have duplicate items (items ## " + j0 + " and " + i1 + " are identical)"
								};
								if (vErrors === null) vErrors = [err7];
								else vErrors.push(err7);
								errors++;
								break;
							}
							indices0[item0] = i1;
						}
					}
				} else {
					const err8 = {
						instancePath: instancePath + "/required",
						schemaPath: "http://json-schema.org/draft-04/schema#/definitions/stringArray/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
			}
			if (data.type !== void 0) {
				let data6 = data.type;
				if (typeof data6 !== "string") {
					const err9 = {
						instancePath: instancePath + "/type",
						schemaPath: "#/properties/type/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err9];
					else vErrors.push(err9);
					errors++;
				}
				if (!(data6 === "file")) {
					const err10 = {
						instancePath: instancePath + "/type",
						schemaPath: "#/properties/type/enum",
						keyword: "enum",
						params: { allowedValues: schema135.properties.type.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
			}
			if (data.readOnly !== void 0) {
				if (typeof data.readOnly !== "boolean") {
					const err11 = {
						instancePath: instancePath + "/readOnly",
						schemaPath: "#/properties/readOnly/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err11];
					else vErrors.push(err11);
					errors++;
				}
			}
			if (data.externalDocs !== void 0) {
				if (!validate23(data.externalDocs, {
					instancePath: instancePath + "/externalDocs",
					parentData: data,
					parentDataProperty: "externalDocs",
					rootData
				})) {
					vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
					errors = vErrors.length;
				}
			}
		} else {
			const err12 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err12];
			else vErrors.push(err12);
			errors++;
		}
		validate77.errors = vErrors;
		return errors === 0;
	}
	var schema142 = {
		"type": "object",
		"additionalProperties": false,
		"required": ["type"],
		"properties": {
			"type": {
				"type": "string",
				"enum": [
					"string",
					"number",
					"integer",
					"boolean",
					"array"
				]
			},
			"format": { "type": "string" },
			"items": { "$ref": "#/definitions/primitivesItems" },
			"collectionFormat": { "$ref": "#/definitions/collectionFormat" },
			"default": { "$ref": "#/definitions/default" },
			"maximum": { "$ref": "#/definitions/maximum" },
			"exclusiveMaximum": { "$ref": "#/definitions/exclusiveMaximum" },
			"minimum": { "$ref": "#/definitions/minimum" },
			"exclusiveMinimum": { "$ref": "#/definitions/exclusiveMinimum" },
			"maxLength": { "$ref": "#/definitions/maxLength" },
			"minLength": { "$ref": "#/definitions/minLength" },
			"pattern": { "$ref": "#/definitions/pattern" },
			"maxItems": { "$ref": "#/definitions/maxItems" },
			"minItems": { "$ref": "#/definitions/minItems" },
			"uniqueItems": { "$ref": "#/definitions/uniqueItems" },
			"enum": { "$ref": "#/definitions/enum" },
			"multipleOf": { "$ref": "#/definitions/multipleOf" },
			"description": { "type": "string" }
		},
		"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } }
	};
	function validate81(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.type === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "type" },
					message: "must have required property 'type'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			for (const key0 in data) if (!(func2.call(schema142.properties, key0) || pattern0.test(key0))) {
				const err1 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.type !== void 0) {
				let data0 = data.type;
				if (typeof data0 !== "string") {
					const err2 = {
						instancePath: instancePath + "/type",
						schemaPath: "#/properties/type/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
				if (!(data0 === "string" || data0 === "number" || data0 === "integer" || data0 === "boolean" || data0 === "array")) {
					const err3 = {
						instancePath: instancePath + "/type",
						schemaPath: "#/properties/type/enum",
						keyword: "enum",
						params: { allowedValues: schema142.properties.type.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
			if (data.format !== void 0) {
				if (typeof data.format !== "string") {
					const err4 = {
						instancePath: instancePath + "/format",
						schemaPath: "#/properties/format/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.items !== void 0) {
				if (!validate44(data.items, {
					instancePath: instancePath + "/items",
					parentData: data,
					parentDataProperty: "items",
					rootData
				})) {
					vErrors = vErrors === null ? validate44.errors : vErrors.concat(validate44.errors);
					errors = vErrors.length;
				}
			}
			if (data.collectionFormat !== void 0) {
				let data3 = data.collectionFormat;
				if (typeof data3 !== "string") {
					const err5 = {
						instancePath: instancePath + "/collectionFormat",
						schemaPath: "#/definitions/collectionFormat/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
				if (!(data3 === "csv" || data3 === "ssv" || data3 === "tsv" || data3 === "pipes")) {
					const err6 = {
						instancePath: instancePath + "/collectionFormat",
						schemaPath: "#/definitions/collectionFormat/enum",
						keyword: "enum",
						params: { allowedValues: schema58.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
			}
			if (data.maximum !== void 0) {
				if (!(typeof data.maximum == "number")) {
					const err7 = {
						instancePath: instancePath + "/maximum",
						schemaPath: "#/definitions/maximum/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
			if (data.exclusiveMaximum !== void 0) {
				if (typeof data.exclusiveMaximum !== "boolean") {
					const err8 = {
						instancePath: instancePath + "/exclusiveMaximum",
						schemaPath: "#/definitions/exclusiveMaximum/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
			}
			if (data.minimum !== void 0) {
				if (!(typeof data.minimum == "number")) {
					const err9 = {
						instancePath: instancePath + "/minimum",
						schemaPath: "#/definitions/minimum/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err9];
					else vErrors.push(err9);
					errors++;
				}
			}
			if (data.exclusiveMinimum !== void 0) {
				if (typeof data.exclusiveMinimum !== "boolean") {
					const err10 = {
						instancePath: instancePath + "/exclusiveMinimum",
						schemaPath: "#/definitions/exclusiveMinimum/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
			}
			if (data.maxLength !== void 0) {
				let data9 = data.maxLength;
				if (!(typeof data9 == "number" && !(data9 % 1) && !isNaN(data9))) {
					const err11 = {
						instancePath: instancePath + "/maxLength",
						schemaPath: "#/definitions/maxLength/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err11];
					else vErrors.push(err11);
					errors++;
				}
				if (typeof data9 == "number") {
					if (data9 < 0 || isNaN(data9)) {
						const err12 = {
							instancePath: instancePath + "/maxLength",
							schemaPath: "#/definitions/maxLength/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err12];
						else vErrors.push(err12);
						errors++;
					}
				}
			}
			if (data.minLength !== void 0) {
				if (!validate45(data.minLength, {
					instancePath: instancePath + "/minLength",
					parentData: data,
					parentDataProperty: "minLength",
					rootData
				})) {
					vErrors = vErrors === null ? validate45.errors : vErrors.concat(validate45.errors);
					errors = vErrors.length;
				}
			}
			if (data.pattern !== void 0) {
				if (!(typeof data.pattern === "string")) {
					const err13 = {
						instancePath: instancePath + "/pattern",
						schemaPath: "#/definitions/pattern/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err13];
					else vErrors.push(err13);
					errors++;
				}
			}
			if (data.maxItems !== void 0) {
				let data12 = data.maxItems;
				if (!(typeof data12 == "number" && !(data12 % 1) && !isNaN(data12))) {
					const err14 = {
						instancePath: instancePath + "/maxItems",
						schemaPath: "#/definitions/maxItems/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err14];
					else vErrors.push(err14);
					errors++;
				}
				if (typeof data12 == "number") {
					if (data12 < 0 || isNaN(data12)) {
						const err15 = {
							instancePath: instancePath + "/maxItems",
							schemaPath: "#/definitions/maxItems/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err15];
						else vErrors.push(err15);
						errors++;
					}
				}
			}
			if (data.minItems !== void 0) {
				if (!validate47(data.minItems, {
					instancePath: instancePath + "/minItems",
					parentData: data,
					parentDataProperty: "minItems",
					rootData
				})) {
					vErrors = vErrors === null ? validate47.errors : vErrors.concat(validate47.errors);
					errors = vErrors.length;
				}
			}
			if (data.uniqueItems !== void 0) {
				if (typeof data.uniqueItems !== "boolean") {
					const err16 = {
						instancePath: instancePath + "/uniqueItems",
						schemaPath: "#/definitions/uniqueItems/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err16];
					else vErrors.push(err16);
					errors++;
				}
			}
			if (data.enum !== void 0) {
				let data15 = data.enum;
				if (Array.isArray(data15)) {
					if (data15.length < 1) {
						const err17 = {
							instancePath: instancePath + "/enum",
							schemaPath: "#/definitions/enum/minItems",
							keyword: "minItems",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 items"
						};
						if (vErrors === null) vErrors = [err17];
						else vErrors.push(err17);
						errors++;
					}
					let i0 = data15.length;
					let j0;
					if (i0 > 1) {
						outer0: for (; i0--;) for (j0 = i0; j0--;) if (func0(data15[i0], data15[j0])) {
							const err18 = {
								instancePath: instancePath + "/enum",
								schemaPath: "#/definitions/enum/uniqueItems",
								keyword: "uniqueItems",
								params: {
									i: i0,
									j: j0
								},
								message: "must NOT have duplicate items (items ## " + j0 + " and " + i0 + " are identical)"
							};
							if (vErrors === null) vErrors = [err18];
							else vErrors.push(err18);
							errors++;
							break outer0;
						}
					}
				} else {
					const err19 = {
						instancePath: instancePath + "/enum",
						schemaPath: "#/definitions/enum/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err19];
					else vErrors.push(err19);
					errors++;
				}
			}
			if (data.multipleOf !== void 0) {
				let data16 = data.multipleOf;
				if (typeof data16 == "number") {
					if (data16 <= 0 || isNaN(data16)) {
						const err20 = {
							instancePath: instancePath + "/multipleOf",
							schemaPath: "#/definitions/multipleOf/minimum",
							keyword: "minimum",
							params: {
								comparison: ">",
								limit: 0
							},
							message: "must be > 0"
						};
						if (vErrors === null) vErrors = [err20];
						else vErrors.push(err20);
						errors++;
					}
				} else {
					const err21 = {
						instancePath: instancePath + "/multipleOf",
						schemaPath: "#/definitions/multipleOf/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err21];
					else vErrors.push(err21);
					errors++;
				}
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err22 = {
						instancePath: instancePath + "/description",
						schemaPath: "#/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err22];
					else vErrors.push(err22);
					errors++;
				}
			}
		} else {
			const err23 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err23];
			else vErrors.push(err23);
			errors++;
		}
		validate81.errors = vErrors;
		return errors === 0;
	}
	function validate80(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!validate81(data[key0], {
				instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
				parentData: data,
				parentDataProperty: key0,
				rootData
			})) {
				vErrors = vErrors === null ? validate81.errors : vErrors.concat(validate81.errors);
				errors = vErrors.length;
			}
		} else {
			const err0 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
		validate80.errors = vErrors;
		return errors === 0;
	}
	function validate75(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.description === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "description" },
					message: "must have required property 'description'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "description" || key0 === "schema" || key0 === "headers" || key0 === "examples" || pattern0.test(key0))) {
				const err1 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err2 = {
						instancePath: instancePath + "/description",
						schemaPath: "#/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.schema !== void 0) {
				let data1 = data.schema;
				const _errs5 = errors;
				let valid1 = false;
				let passing0 = null;
				const _errs6 = errors;
				if (!validate30(data1, {
					instancePath: instancePath + "/schema",
					parentData: data,
					parentDataProperty: "schema",
					rootData
				})) {
					vErrors = vErrors === null ? validate30.errors : vErrors.concat(validate30.errors);
					errors = vErrors.length;
				}
				var _valid0 = _errs6 === errors;
				if (_valid0) {
					valid1 = true;
					passing0 = 0;
				}
				const _errs7 = errors;
				if (!validate77(data1, {
					instancePath: instancePath + "/schema",
					parentData: data,
					parentDataProperty: "schema",
					rootData
				})) {
					vErrors = vErrors === null ? validate77.errors : vErrors.concat(validate77.errors);
					errors = vErrors.length;
				}
				var _valid0 = _errs7 === errors;
				if (_valid0 && valid1) {
					valid1 = false;
					passing0 = [passing0, 1];
				} else if (_valid0) {
					valid1 = true;
					passing0 = 1;
				}
				if (!valid1) {
					const err3 = {
						instancePath: instancePath + "/schema",
						schemaPath: "#/properties/schema/oneOf",
						keyword: "oneOf",
						params: { passingSchemas: passing0 },
						message: "must match exactly one schema in oneOf"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				} else {
					errors = _errs5;
					if (vErrors !== null) {
						if (_errs5) vErrors.length = _errs5;
						else vErrors = null;
					}
				}
			}
			if (data.headers !== void 0) {
				if (!validate80(data.headers, {
					instancePath: instancePath + "/headers",
					parentData: data,
					parentDataProperty: "headers",
					rootData
				})) {
					vErrors = vErrors === null ? validate80.errors : vErrors.concat(validate80.errors);
					errors = vErrors.length;
				}
			}
			if (data.examples !== void 0) {
				let data3 = data.examples;
				if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {} else {
					const err4 = {
						instancePath: instancePath + "/examples",
						schemaPath: "#/definitions/examples/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
		} else {
			const err5 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err5];
			else vErrors.push(err5);
			errors++;
		}
		validate75.errors = vErrors;
		return errors === 0;
	}
	function validate74(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		const _errs0 = errors;
		let valid0 = false;
		let passing0 = null;
		const _errs1 = errors;
		if (!validate75(data, {
			instancePath,
			parentData,
			parentDataProperty,
			rootData
		})) {
			vErrors = vErrors === null ? validate75.errors : vErrors.concat(validate75.errors);
			errors = vErrors.length;
		}
		var _valid0 = _errs1 === errors;
		if (_valid0) {
			valid0 = true;
			passing0 = 0;
		}
		const _errs2 = errors;
		if (!validate70(data, {
			instancePath,
			parentData,
			parentDataProperty,
			rootData
		})) {
			vErrors = vErrors === null ? validate70.errors : vErrors.concat(validate70.errors);
			errors = vErrors.length;
		}
		var _valid0 = _errs2 === errors;
		if (_valid0 && valid0) {
			valid0 = false;
			passing0 = [passing0, 1];
		} else if (_valid0) {
			valid0 = true;
			passing0 = 1;
		}
		if (!valid0) {
			const err0 = {
				instancePath,
				schemaPath: "#/oneOf",
				keyword: "oneOf",
				params: { passingSchemas: passing0 },
				message: "must match exactly one schema in oneOf"
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		} else {
			errors = _errs0;
			if (vErrors !== null) {
				if (_errs0) vErrors.length = _errs0;
				else vErrors = null;
			}
		}
		validate74.errors = vErrors;
		return errors === 0;
	}
	function validate73(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		const _errs1 = errors;
		const _errs2 = errors;
		if (errors === _errs2) {
			if (data && typeof data == "object" && !Array.isArray(data)) {
				const _errs4 = errors;
				for (const key0 in data) if (!pattern0.test(key0)) {
					const err0 = {};
					if (vErrors === null) vErrors = [err0];
					else vErrors.push(err0);
					errors++;
					break;
				}
				if (_errs4 === errors) {
					for (const key1 in data) if (pattern0.test(key1)) {
						if (!(errors === errors)) break;
					}
				}
			} else {
				const err1 = {};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
		}
		if (_errs2 === errors) {
			const err2 = {
				instancePath,
				schemaPath: "#/not",
				keyword: "not",
				params: {},
				message: "must NOT be valid"
			};
			if (vErrors === null) vErrors = [err2];
			else vErrors.push(err2);
			errors++;
		} else {
			errors = _errs1;
			if (vErrors !== null) {
				if (_errs1) vErrors.length = _errs1;
				else vErrors = null;
			}
		}
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (Object.keys(data).length < 1) {
				const err3 = {
					instancePath,
					schemaPath: "#/minProperties",
					keyword: "minProperties",
					params: { limit: 1 },
					message: "must NOT have fewer than 1 properties"
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
			for (const key2 in data) if (!(pattern35.test(key2) || pattern0.test(key2))) {
				const err4 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key2 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err4];
				else vErrors.push(err4);
				errors++;
			}
			for (const key3 in data) if (pattern35.test(key3)) {
				if (!validate74(data[key3], {
					instancePath: instancePath + "/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),
					parentData: data,
					parentDataProperty: key3,
					rootData
				})) {
					vErrors = vErrors === null ? validate74.errors : vErrors.concat(validate74.errors);
					errors = vErrors.length;
				}
			}
		} else {
			const err5 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err5];
			else vErrors.push(err5);
			errors++;
		}
		validate73.errors = vErrors;
		return errors === 0;
	}
	function validate91(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (Array.isArray(data)) {
			const len0 = data.length;
			for (let i0 = 0; i0 < len0; i0++) {
				let data0 = data[i0];
				if (data0 && typeof data0 == "object" && !Array.isArray(data0)) for (const key0 in data0) {
					let data1 = data0[key0];
					if (Array.isArray(data1)) {
						const len1 = data1.length;
						for (let i1 = 0; i1 < len1; i1++) if (typeof data1[i1] !== "string") {
							const err0 = {
								instancePath: instancePath + "/" + i0 + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i1,
								schemaPath: "#/definitions/securityRequirement/additionalProperties/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err0];
							else vErrors.push(err0);
							errors++;
						}
						let i2 = data1.length;
						let j0;
						if (i2 > 1) {
							const indices0 = {};
							for (; i2--;) {
								let item0 = data1[i2];
								if (typeof item0 !== "string") continue;
								if (typeof indices0[item0] == "number") {
									j0 = indices0[item0];
									const err1 = {
										instancePath: instancePath + "/" + i0 + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
										schemaPath: "#/definitions/securityRequirement/additionalProperties/uniqueItems",
										keyword: "uniqueItems",
										params: {
											i: i2,
											j: j0
										},
										message: "must NOT have duplicate items (items ## " + j0 + " and " + i2 + " are identical)"
									};
									if (vErrors === null) vErrors = [err1];
									else vErrors.push(err1);
									errors++;
									break;
								}
								indices0[item0] = i2;
							}
						}
					} else {
						const err2 = {
							instancePath: instancePath + "/" + i0 + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/definitions/securityRequirement/additionalProperties/type",
							keyword: "type",
							params: { type: "array" },
							message: "must be array"
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
				}
				else {
					const err3 = {
						instancePath: instancePath + "/" + i0,
						schemaPath: "#/definitions/securityRequirement/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
			let i3 = data.length;
			let j1;
			if (i3 > 1) {
				outer0: for (; i3--;) for (j1 = i3; j1--;) if (func0(data[i3], data[j1])) {
					const err4 = {
						instancePath,
						schemaPath: "#/uniqueItems",
						keyword: "uniqueItems",
						params: {
							i: i3,
							j: j1
						},
						message: "must NOT have duplicate items (items ## " + j1 + " and " + i3 + " are identical)"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
					break outer0;
				}
			}
		} else {
			const err5 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "array" },
				message: "must be array"
			};
			if (vErrors === null) vErrors = [err5];
			else vErrors.push(err5);
			errors++;
		}
		validate91.errors = vErrors;
		return errors === 0;
	}
	function validate22(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.responses === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "responses" },
					message: "must have required property 'responses'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			for (const key0 in data) if (!(func2.call(schema24.properties, key0) || pattern0.test(key0))) {
				const err1 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.tags !== void 0) {
				let data0 = data.tags;
				if (Array.isArray(data0)) {
					const len0 = data0.length;
					for (let i0 = 0; i0 < len0; i0++) if (typeof data0[i0] !== "string") {
						const err2 = {
							instancePath: instancePath + "/tags/" + i0,
							schemaPath: "#/properties/tags/items/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
					let i1 = data0.length;
					let j0;
					if (i1 > 1) {
						const indices0 = {};
						for (; i1--;) {
							let item0 = data0[i1];
							if (typeof item0 !== "string") continue;
							if (typeof indices0[item0] == "number") {
								j0 = indices0[item0];
								const err3 = {
									instancePath: instancePath + "/tags",
									schemaPath: "#/properties/tags/uniqueItems",
									keyword: "uniqueItems",
									params: {
										i: i1,
										j: j0
									},
									message: "must NOT have duplicate items (items ## " + j0 + " and " + i1 + " are identical)"
								};
								if (vErrors === null) vErrors = [err3];
								else vErrors.push(err3);
								errors++;
								break;
							}
							indices0[item0] = i1;
						}
					}
				} else {
					const err4 = {
						instancePath: instancePath + "/tags",
						schemaPath: "#/properties/tags/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.summary !== void 0) {
				if (typeof data.summary !== "string") {
					const err5 = {
						instancePath: instancePath + "/summary",
						schemaPath: "#/properties/summary/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err6 = {
						instancePath: instancePath + "/description",
						schemaPath: "#/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
			}
			if (data.externalDocs !== void 0) {
				if (!validate23(data.externalDocs, {
					instancePath: instancePath + "/externalDocs",
					parentData: data,
					parentDataProperty: "externalDocs",
					rootData
				})) {
					vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
					errors = vErrors.length;
				}
			}
			if (data.operationId !== void 0) {
				if (typeof data.operationId !== "string") {
					const err7 = {
						instancePath: instancePath + "/operationId",
						schemaPath: "#/properties/operationId/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
			if (data.produces !== void 0) {
				if (!validate17(data.produces, {
					instancePath: instancePath + "/produces",
					parentData: data,
					parentDataProperty: "produces",
					rootData
				})) {
					vErrors = vErrors === null ? validate17.errors : vErrors.concat(validate17.errors);
					errors = vErrors.length;
				}
			}
			if (data.consumes !== void 0) {
				if (!validate17(data.consumes, {
					instancePath: instancePath + "/consumes",
					parentData: data,
					parentDataProperty: "consumes",
					rootData
				})) {
					vErrors = vErrors === null ? validate17.errors : vErrors.concat(validate17.errors);
					errors = vErrors.length;
				}
			}
			if (data.parameters !== void 0) {
				if (!validate27(data.parameters, {
					instancePath: instancePath + "/parameters",
					parentData: data,
					parentDataProperty: "parameters",
					rootData
				})) {
					vErrors = vErrors === null ? validate27.errors : vErrors.concat(validate27.errors);
					errors = vErrors.length;
				}
			}
			if (data.responses !== void 0) {
				if (!validate73(data.responses, {
					instancePath: instancePath + "/responses",
					parentData: data,
					parentDataProperty: "responses",
					rootData
				})) {
					vErrors = vErrors === null ? validate73.errors : vErrors.concat(validate73.errors);
					errors = vErrors.length;
				}
			}
			if (data.schemes !== void 0) {
				let data10 = data.schemes;
				if (Array.isArray(data10)) {
					const len1 = data10.length;
					for (let i2 = 0; i2 < len1; i2++) {
						let data11 = data10[i2];
						if (typeof data11 !== "string") {
							const err8 = {
								instancePath: instancePath + "/schemes/" + i2,
								schemaPath: "#/definitions/schemesList/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err8];
							else vErrors.push(err8);
							errors++;
						}
						if (!(data11 === "http" || data11 === "https" || data11 === "ws" || data11 === "wss")) {
							const err9 = {
								instancePath: instancePath + "/schemes/" + i2,
								schemaPath: "#/definitions/schemesList/items/enum",
								keyword: "enum",
								params: { allowedValues: schema18.items.enum },
								message: "must be equal to one of the allowed values"
							};
							if (vErrors === null) vErrors = [err9];
							else vErrors.push(err9);
							errors++;
						}
					}
					let i3 = data10.length;
					let j1;
					if (i3 > 1) {
						const indices1 = {};
						for (; i3--;) {
							let item1 = data10[i3];
							if (typeof item1 !== "string") continue;
							if (typeof indices1[item1] == "number") {
								j1 = indices1[item1];
								const err10 = {
									instancePath: instancePath + "/schemes",
									schemaPath: "#/definitions/schemesList/uniqueItems",
									keyword: "uniqueItems",
									params: {
										i: i3,
										j: j1
									},
									message: "must NOT have duplicate items (items ## " + j1 + " and " + i3 + " are identical)"
								};
								if (vErrors === null) vErrors = [err10];
								else vErrors.push(err10);
								errors++;
								break;
							}
							indices1[item1] = i3;
						}
					}
				} else {
					const err11 = {
						instancePath: instancePath + "/schemes",
						schemaPath: "#/definitions/schemesList/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err11];
					else vErrors.push(err11);
					errors++;
				}
			}
			if (data.deprecated !== void 0) {
				if (typeof data.deprecated !== "boolean") {
					const err12 = {
						instancePath: instancePath + "/deprecated",
						schemaPath: "#/properties/deprecated/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err12];
					else vErrors.push(err12);
					errors++;
				}
			}
			if (data.security !== void 0) {
				if (!validate91(data.security, {
					instancePath: instancePath + "/security",
					parentData: data,
					parentDataProperty: "security",
					rootData
				})) {
					vErrors = vErrors === null ? validate91.errors : vErrors.concat(validate91.errors);
					errors = vErrors.length;
				}
			}
		} else {
			const err13 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err13];
			else vErrors.push(err13);
			errors++;
		}
		validate22.errors = vErrors;
		return errors === 0;
	}
	function validate21(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!(func2.call(schema23.properties, key0) || pattern0.test(key0))) {
				const err0 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.$ref !== void 0) {
				if (typeof data.$ref !== "string") {
					const err1 = {
						instancePath: instancePath + "/$ref",
						schemaPath: "#/properties/%24ref/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
			}
			if (data.get !== void 0) {
				if (!validate22(data.get, {
					instancePath: instancePath + "/get",
					parentData: data,
					parentDataProperty: "get",
					rootData
				})) {
					vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
					errors = vErrors.length;
				}
			}
			if (data.put !== void 0) {
				if (!validate22(data.put, {
					instancePath: instancePath + "/put",
					parentData: data,
					parentDataProperty: "put",
					rootData
				})) {
					vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
					errors = vErrors.length;
				}
			}
			if (data.post !== void 0) {
				if (!validate22(data.post, {
					instancePath: instancePath + "/post",
					parentData: data,
					parentDataProperty: "post",
					rootData
				})) {
					vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
					errors = vErrors.length;
				}
			}
			if (data.delete !== void 0) {
				if (!validate22(data.delete, {
					instancePath: instancePath + "/delete",
					parentData: data,
					parentDataProperty: "delete",
					rootData
				})) {
					vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
					errors = vErrors.length;
				}
			}
			if (data.options !== void 0) {
				if (!validate22(data.options, {
					instancePath: instancePath + "/options",
					parentData: data,
					parentDataProperty: "options",
					rootData
				})) {
					vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
					errors = vErrors.length;
				}
			}
			if (data.head !== void 0) {
				if (!validate22(data.head, {
					instancePath: instancePath + "/head",
					parentData: data,
					parentDataProperty: "head",
					rootData
				})) {
					vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
					errors = vErrors.length;
				}
			}
			if (data.patch !== void 0) {
				if (!validate22(data.patch, {
					instancePath: instancePath + "/patch",
					parentData: data,
					parentDataProperty: "patch",
					rootData
				})) {
					vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
					errors = vErrors.length;
				}
			}
			if (data.parameters !== void 0) {
				if (!validate27(data.parameters, {
					instancePath: instancePath + "/parameters",
					parentData: data,
					parentDataProperty: "parameters",
					rootData
				})) {
					vErrors = vErrors === null ? validate27.errors : vErrors.concat(validate27.errors);
					errors = vErrors.length;
				}
			}
		} else {
			const err2 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err2];
			else vErrors.push(err2);
			errors++;
		}
		validate21.errors = vErrors;
		return errors === 0;
	}
	function validate20(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!(pattern0.test(key0) || pattern8.test(key0))) {
				const err0 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			for (const key2 in data) if (pattern8.test(key2)) {
				if (!validate21(data[key2], {
					instancePath: instancePath + "/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
					parentData: data,
					parentDataProperty: key2,
					rootData
				})) {
					vErrors = vErrors === null ? validate21.errors : vErrors.concat(validate21.errors);
					errors = vErrors.length;
				}
			}
		} else {
			const err1 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		validate20.errors = vErrors;
		return errors === 0;
	}
	function validate103(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!validate30(data[key0], {
				instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
				parentData: data,
				parentDataProperty: key0,
				rootData
			})) {
				vErrors = vErrors === null ? validate30.errors : vErrors.concat(validate30.errors);
				errors = vErrors.length;
			}
		} else {
			const err0 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
		validate103.errors = vErrors;
		return errors === 0;
	}
	function validate106(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!validate28(data[key0], {
				instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
				parentData: data,
				parentDataProperty: key0,
				rootData
			})) {
				vErrors = vErrors === null ? validate28.errors : vErrors.concat(validate28.errors);
				errors = vErrors.length;
			}
		} else {
			const err0 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
		validate106.errors = vErrors;
		return errors === 0;
	}
	function validate109(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!validate75(data[key0], {
				instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
				parentData: data,
				parentDataProperty: key0,
				rootData
			})) {
				vErrors = vErrors === null ? validate75.errors : vErrors.concat(validate75.errors);
				errors = vErrors.length;
			}
		} else {
			const err0 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
		validate109.errors = vErrors;
		return errors === 0;
	}
	var schema168 = {
		"type": "object",
		"additionalProperties": false,
		"required": ["type"],
		"properties": {
			"type": {
				"type": "string",
				"enum": ["basic"]
			},
			"description": { "type": "string" }
		},
		"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } }
	};
	function validate114(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.type === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "type" },
					message: "must have required property 'type'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "type" || key0 === "description" || pattern0.test(key0))) {
				const err1 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.type !== void 0) {
				let data0 = data.type;
				if (typeof data0 !== "string") {
					const err2 = {
						instancePath: instancePath + "/type",
						schemaPath: "#/properties/type/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
				if (!(data0 === "basic")) {
					const err3 = {
						instancePath: instancePath + "/type",
						schemaPath: "#/properties/type/enum",
						keyword: "enum",
						params: { allowedValues: schema168.properties.type.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err4 = {
						instancePath: instancePath + "/description",
						schemaPath: "#/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
		} else {
			const err5 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err5];
			else vErrors.push(err5);
			errors++;
		}
		validate114.errors = vErrors;
		return errors === 0;
	}
	var schema170 = {
		"type": "object",
		"additionalProperties": false,
		"required": [
			"type",
			"name",
			"in"
		],
		"properties": {
			"type": {
				"type": "string",
				"enum": ["apiKey"]
			},
			"name": { "type": "string" },
			"in": {
				"type": "string",
				"enum": ["header", "query"]
			},
			"description": { "type": "string" }
		},
		"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } }
	};
	function validate116(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.type === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "type" },
					message: "must have required property 'type'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.name === void 0) {
				const err1 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "name" },
					message: "must have required property 'name'"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.in === void 0) {
				const err2 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "in" },
					message: "must have required property 'in'"
				};
				if (vErrors === null) vErrors = [err2];
				else vErrors.push(err2);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "type" || key0 === "name" || key0 === "in" || key0 === "description" || pattern0.test(key0))) {
				const err3 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
			if (data.type !== void 0) {
				let data0 = data.type;
				if (typeof data0 !== "string") {
					const err4 = {
						instancePath: instancePath + "/type",
						schemaPath: "#/properties/type/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
				if (!(data0 === "apiKey")) {
					const err5 = {
						instancePath: instancePath + "/type",
						schemaPath: "#/properties/type/enum",
						keyword: "enum",
						params: { allowedValues: schema170.properties.type.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.name !== void 0) {
				if (typeof data.name !== "string") {
					const err6 = {
						instancePath: instancePath + "/name",
						schemaPath: "#/properties/name/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
			}
			if (data.in !== void 0) {
				let data2 = data.in;
				if (typeof data2 !== "string") {
					const err7 = {
						instancePath: instancePath + "/in",
						schemaPath: "#/properties/in/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
				if (!(data2 === "header" || data2 === "query")) {
					const err8 = {
						instancePath: instancePath + "/in",
						schemaPath: "#/properties/in/enum",
						keyword: "enum",
						params: { allowedValues: schema170.properties.in.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err9 = {
						instancePath: instancePath + "/description",
						schemaPath: "#/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err9];
					else vErrors.push(err9);
					errors++;
				}
			}
		} else {
			const err10 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err10];
			else vErrors.push(err10);
			errors++;
		}
		validate116.errors = vErrors;
		return errors === 0;
	}
	var schema172 = {
		"type": "object",
		"additionalProperties": false,
		"required": [
			"type",
			"flow",
			"authorizationUrl"
		],
		"properties": {
			"type": {
				"type": "string",
				"enum": ["oauth2"]
			},
			"flow": {
				"type": "string",
				"enum": ["implicit"]
			},
			"scopes": { "$ref": "#/definitions/oauth2Scopes" },
			"authorizationUrl": {
				"type": "string",
				"format": "uri"
			},
			"description": { "type": "string" }
		},
		"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } }
	};
	function validate118(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.type === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "type" },
					message: "must have required property 'type'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.flow === void 0) {
				const err1 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "flow" },
					message: "must have required property 'flow'"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.authorizationUrl === void 0) {
				const err2 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "authorizationUrl" },
					message: "must have required property 'authorizationUrl'"
				};
				if (vErrors === null) vErrors = [err2];
				else vErrors.push(err2);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "type" || key0 === "flow" || key0 === "scopes" || key0 === "authorizationUrl" || key0 === "description" || pattern0.test(key0))) {
				const err3 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
			if (data.type !== void 0) {
				let data0 = data.type;
				if (typeof data0 !== "string") {
					const err4 = {
						instancePath: instancePath + "/type",
						schemaPath: "#/properties/type/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
				if (!(data0 === "oauth2")) {
					const err5 = {
						instancePath: instancePath + "/type",
						schemaPath: "#/properties/type/enum",
						keyword: "enum",
						params: { allowedValues: schema172.properties.type.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.flow !== void 0) {
				let data1 = data.flow;
				if (typeof data1 !== "string") {
					const err6 = {
						instancePath: instancePath + "/flow",
						schemaPath: "#/properties/flow/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
				if (!(data1 === "implicit")) {
					const err7 = {
						instancePath: instancePath + "/flow",
						schemaPath: "#/properties/flow/enum",
						keyword: "enum",
						params: { allowedValues: schema172.properties.flow.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
			if (data.scopes !== void 0) {
				let data2 = data.scopes;
				if (data2 && typeof data2 == "object" && !Array.isArray(data2)) {
					for (const key1 in data2) if (typeof data2[key1] !== "string") {
						const err8 = {
							instancePath: instancePath + "/scopes/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/definitions/oauth2Scopes/additionalProperties/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err8];
						else vErrors.push(err8);
						errors++;
					}
				} else {
					const err9 = {
						instancePath: instancePath + "/scopes",
						schemaPath: "#/definitions/oauth2Scopes/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err9];
					else vErrors.push(err9);
					errors++;
				}
			}
			if (data.authorizationUrl !== void 0) {
				if (!(typeof data.authorizationUrl === "string")) {
					const err10 = {
						instancePath: instancePath + "/authorizationUrl",
						schemaPath: "#/properties/authorizationUrl/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err11 = {
						instancePath: instancePath + "/description",
						schemaPath: "#/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err11];
					else vErrors.push(err11);
					errors++;
				}
			}
		} else {
			const err12 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err12];
			else vErrors.push(err12);
			errors++;
		}
		validate118.errors = vErrors;
		return errors === 0;
	}
	var schema175 = {
		"type": "object",
		"additionalProperties": false,
		"required": [
			"type",
			"flow",
			"tokenUrl"
		],
		"properties": {
			"type": {
				"type": "string",
				"enum": ["oauth2"]
			},
			"flow": {
				"type": "string",
				"enum": ["password"]
			},
			"scopes": { "$ref": "#/definitions/oauth2Scopes" },
			"tokenUrl": {
				"type": "string",
				"format": "uri"
			},
			"description": { "type": "string" }
		},
		"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } }
	};
	function validate120(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.type === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "type" },
					message: "must have required property 'type'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.flow === void 0) {
				const err1 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "flow" },
					message: "must have required property 'flow'"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.tokenUrl === void 0) {
				const err2 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "tokenUrl" },
					message: "must have required property 'tokenUrl'"
				};
				if (vErrors === null) vErrors = [err2];
				else vErrors.push(err2);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "type" || key0 === "flow" || key0 === "scopes" || key0 === "tokenUrl" || key0 === "description" || pattern0.test(key0))) {
				const err3 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
			if (data.type !== void 0) {
				let data0 = data.type;
				if (typeof data0 !== "string") {
					const err4 = {
						instancePath: instancePath + "/type",
						schemaPath: "#/properties/type/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
				if (!(data0 === "oauth2")) {
					const err5 = {
						instancePath: instancePath + "/type",
						schemaPath: "#/properties/type/enum",
						keyword: "enum",
						params: { allowedValues: schema175.properties.type.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.flow !== void 0) {
				let data1 = data.flow;
				if (typeof data1 !== "string") {
					const err6 = {
						instancePath: instancePath + "/flow",
						schemaPath: "#/properties/flow/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
				if (!(data1 === "password")) {
					const err7 = {
						instancePath: instancePath + "/flow",
						schemaPath: "#/properties/flow/enum",
						keyword: "enum",
						params: { allowedValues: schema175.properties.flow.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
			if (data.scopes !== void 0) {
				let data2 = data.scopes;
				if (data2 && typeof data2 == "object" && !Array.isArray(data2)) {
					for (const key1 in data2) if (typeof data2[key1] !== "string") {
						const err8 = {
							instancePath: instancePath + "/scopes/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/definitions/oauth2Scopes/additionalProperties/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err8];
						else vErrors.push(err8);
						errors++;
					}
				} else {
					const err9 = {
						instancePath: instancePath + "/scopes",
						schemaPath: "#/definitions/oauth2Scopes/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err9];
					else vErrors.push(err9);
					errors++;
				}
			}
			if (data.tokenUrl !== void 0) {
				if (!(typeof data.tokenUrl === "string")) {
					const err10 = {
						instancePath: instancePath + "/tokenUrl",
						schemaPath: "#/properties/tokenUrl/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err11 = {
						instancePath: instancePath + "/description",
						schemaPath: "#/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err11];
					else vErrors.push(err11);
					errors++;
				}
			}
		} else {
			const err12 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err12];
			else vErrors.push(err12);
			errors++;
		}
		validate120.errors = vErrors;
		return errors === 0;
	}
	var schema178 = {
		"type": "object",
		"additionalProperties": false,
		"required": [
			"type",
			"flow",
			"tokenUrl"
		],
		"properties": {
			"type": {
				"type": "string",
				"enum": ["oauth2"]
			},
			"flow": {
				"type": "string",
				"enum": ["application"]
			},
			"scopes": { "$ref": "#/definitions/oauth2Scopes" },
			"tokenUrl": {
				"type": "string",
				"format": "uri"
			},
			"description": { "type": "string" }
		},
		"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } }
	};
	function validate122(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.type === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "type" },
					message: "must have required property 'type'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.flow === void 0) {
				const err1 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "flow" },
					message: "must have required property 'flow'"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.tokenUrl === void 0) {
				const err2 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "tokenUrl" },
					message: "must have required property 'tokenUrl'"
				};
				if (vErrors === null) vErrors = [err2];
				else vErrors.push(err2);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "type" || key0 === "flow" || key0 === "scopes" || key0 === "tokenUrl" || key0 === "description" || pattern0.test(key0))) {
				const err3 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
			if (data.type !== void 0) {
				let data0 = data.type;
				if (typeof data0 !== "string") {
					const err4 = {
						instancePath: instancePath + "/type",
						schemaPath: "#/properties/type/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
				if (!(data0 === "oauth2")) {
					const err5 = {
						instancePath: instancePath + "/type",
						schemaPath: "#/properties/type/enum",
						keyword: "enum",
						params: { allowedValues: schema178.properties.type.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.flow !== void 0) {
				let data1 = data.flow;
				if (typeof data1 !== "string") {
					const err6 = {
						instancePath: instancePath + "/flow",
						schemaPath: "#/properties/flow/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
				if (!(data1 === "application")) {
					const err7 = {
						instancePath: instancePath + "/flow",
						schemaPath: "#/properties/flow/enum",
						keyword: "enum",
						params: { allowedValues: schema178.properties.flow.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
			if (data.scopes !== void 0) {
				let data2 = data.scopes;
				if (data2 && typeof data2 == "object" && !Array.isArray(data2)) {
					for (const key1 in data2) if (typeof data2[key1] !== "string") {
						const err8 = {
							instancePath: instancePath + "/scopes/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/definitions/oauth2Scopes/additionalProperties/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err8];
						else vErrors.push(err8);
						errors++;
					}
				} else {
					const err9 = {
						instancePath: instancePath + "/scopes",
						schemaPath: "#/definitions/oauth2Scopes/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err9];
					else vErrors.push(err9);
					errors++;
				}
			}
			if (data.tokenUrl !== void 0) {
				if (!(typeof data.tokenUrl === "string")) {
					const err10 = {
						instancePath: instancePath + "/tokenUrl",
						schemaPath: "#/properties/tokenUrl/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err11 = {
						instancePath: instancePath + "/description",
						schemaPath: "#/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err11];
					else vErrors.push(err11);
					errors++;
				}
			}
		} else {
			const err12 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err12];
			else vErrors.push(err12);
			errors++;
		}
		validate122.errors = vErrors;
		return errors === 0;
	}
	var schema181 = {
		"type": "object",
		"additionalProperties": false,
		"required": [
			"type",
			"flow",
			"authorizationUrl",
			"tokenUrl"
		],
		"properties": {
			"type": {
				"type": "string",
				"enum": ["oauth2"]
			},
			"flow": {
				"type": "string",
				"enum": ["accessCode"]
			},
			"scopes": { "$ref": "#/definitions/oauth2Scopes" },
			"authorizationUrl": {
				"type": "string",
				"format": "uri"
			},
			"tokenUrl": {
				"type": "string",
				"format": "uri"
			},
			"description": { "type": "string" }
		},
		"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } }
	};
	function validate124(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.type === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "type" },
					message: "must have required property 'type'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.flow === void 0) {
				const err1 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "flow" },
					message: "must have required property 'flow'"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.authorizationUrl === void 0) {
				const err2 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "authorizationUrl" },
					message: "must have required property 'authorizationUrl'"
				};
				if (vErrors === null) vErrors = [err2];
				else vErrors.push(err2);
				errors++;
			}
			if (data.tokenUrl === void 0) {
				const err3 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "tokenUrl" },
					message: "must have required property 'tokenUrl'"
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "type" || key0 === "flow" || key0 === "scopes" || key0 === "authorizationUrl" || key0 === "tokenUrl" || key0 === "description" || pattern0.test(key0))) {
				const err4 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err4];
				else vErrors.push(err4);
				errors++;
			}
			if (data.type !== void 0) {
				let data0 = data.type;
				if (typeof data0 !== "string") {
					const err5 = {
						instancePath: instancePath + "/type",
						schemaPath: "#/properties/type/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
				if (!(data0 === "oauth2")) {
					const err6 = {
						instancePath: instancePath + "/type",
						schemaPath: "#/properties/type/enum",
						keyword: "enum",
						params: { allowedValues: schema181.properties.type.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
			}
			if (data.flow !== void 0) {
				let data1 = data.flow;
				if (typeof data1 !== "string") {
					const err7 = {
						instancePath: instancePath + "/flow",
						schemaPath: "#/properties/flow/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
				if (!(data1 === "accessCode")) {
					const err8 = {
						instancePath: instancePath + "/flow",
						schemaPath: "#/properties/flow/enum",
						keyword: "enum",
						params: { allowedValues: schema181.properties.flow.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
			}
			if (data.scopes !== void 0) {
				let data2 = data.scopes;
				if (data2 && typeof data2 == "object" && !Array.isArray(data2)) {
					for (const key1 in data2) if (typeof data2[key1] !== "string") {
						const err9 = {
							instancePath: instancePath + "/scopes/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/definitions/oauth2Scopes/additionalProperties/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err9];
						else vErrors.push(err9);
						errors++;
					}
				} else {
					const err10 = {
						instancePath: instancePath + "/scopes",
						schemaPath: "#/definitions/oauth2Scopes/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
			}
			if (data.authorizationUrl !== void 0) {
				if (!(typeof data.authorizationUrl === "string")) {
					const err11 = {
						instancePath: instancePath + "/authorizationUrl",
						schemaPath: "#/properties/authorizationUrl/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err11];
					else vErrors.push(err11);
					errors++;
				}
			}
			if (data.tokenUrl !== void 0) {
				if (!(typeof data.tokenUrl === "string")) {
					const err12 = {
						instancePath: instancePath + "/tokenUrl",
						schemaPath: "#/properties/tokenUrl/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err12];
					else vErrors.push(err12);
					errors++;
				}
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err13 = {
						instancePath: instancePath + "/description",
						schemaPath: "#/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err13];
					else vErrors.push(err13);
					errors++;
				}
			}
		} else {
			const err14 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err14];
			else vErrors.push(err14);
			errors++;
		}
		validate124.errors = vErrors;
		return errors === 0;
	}
	function validate113(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) for (const key0 in data) {
			let data0 = data[key0];
			const _errs3 = errors;
			let valid1 = false;
			let passing0 = null;
			const _errs4 = errors;
			if (!validate114(data0, {
				instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
				parentData: data,
				parentDataProperty: key0,
				rootData
			})) {
				vErrors = vErrors === null ? validate114.errors : vErrors.concat(validate114.errors);
				errors = vErrors.length;
			}
			var _valid0 = _errs4 === errors;
			if (_valid0) {
				valid1 = true;
				passing0 = 0;
			}
			const _errs5 = errors;
			if (!validate116(data0, {
				instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
				parentData: data,
				parentDataProperty: key0,
				rootData
			})) {
				vErrors = vErrors === null ? validate116.errors : vErrors.concat(validate116.errors);
				errors = vErrors.length;
			}
			var _valid0 = _errs5 === errors;
			if (_valid0 && valid1) {
				valid1 = false;
				passing0 = [passing0, 1];
			} else {
				if (_valid0) {
					valid1 = true;
					passing0 = 1;
				}
				const _errs6 = errors;
				if (!validate118(data0, {
					instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
					parentData: data,
					parentDataProperty: key0,
					rootData
				})) {
					vErrors = vErrors === null ? validate118.errors : vErrors.concat(validate118.errors);
					errors = vErrors.length;
				}
				var _valid0 = _errs6 === errors;
				if (_valid0 && valid1) {
					valid1 = false;
					passing0 = [passing0, 2];
				} else {
					if (_valid0) {
						valid1 = true;
						passing0 = 2;
					}
					const _errs7 = errors;
					if (!validate120(data0, {
						instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
						parentData: data,
						parentDataProperty: key0,
						rootData
					})) {
						vErrors = vErrors === null ? validate120.errors : vErrors.concat(validate120.errors);
						errors = vErrors.length;
					}
					var _valid0 = _errs7 === errors;
					if (_valid0 && valid1) {
						valid1 = false;
						passing0 = [passing0, 3];
					} else {
						if (_valid0) {
							valid1 = true;
							passing0 = 3;
						}
						const _errs8 = errors;
						if (!validate122(data0, {
							instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
							parentData: data,
							parentDataProperty: key0,
							rootData
						})) {
							vErrors = vErrors === null ? validate122.errors : vErrors.concat(validate122.errors);
							errors = vErrors.length;
						}
						var _valid0 = _errs8 === errors;
						if (_valid0 && valid1) {
							valid1 = false;
							passing0 = [passing0, 4];
						} else {
							if (_valid0) {
								valid1 = true;
								passing0 = 4;
							}
							const _errs9 = errors;
							if (!validate124(data0, {
								instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
								parentData: data,
								parentDataProperty: key0,
								rootData
							})) {
								vErrors = vErrors === null ? validate124.errors : vErrors.concat(validate124.errors);
								errors = vErrors.length;
							}
							var _valid0 = _errs9 === errors;
							if (_valid0 && valid1) {
								valid1 = false;
								passing0 = [passing0, 5];
							} else if (_valid0) {
								valid1 = true;
								passing0 = 5;
							}
						}
					}
				}
			}
			if (!valid1) {
				const err0 = {
					instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
					schemaPath: "#/additionalProperties/oneOf",
					keyword: "oneOf",
					params: { passingSchemas: passing0 },
					message: "must match exactly one schema in oneOf"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			} else {
				errors = _errs3;
				if (vErrors !== null) {
					if (_errs3) vErrors.length = _errs3;
					else vErrors = null;
				}
			}
		}
		else {
			const err1 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		validate113.errors = vErrors;
		return errors === 0;
	}
	function validate127(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.name === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "name" },
					message: "must have required property 'name'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "name" || key0 === "description" || key0 === "externalDocs" || pattern0.test(key0))) {
				const err1 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.name !== void 0) {
				if (typeof data.name !== "string") {
					const err2 = {
						instancePath: instancePath + "/name",
						schemaPath: "#/properties/name/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err3 = {
						instancePath: instancePath + "/description",
						schemaPath: "#/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
			if (data.externalDocs !== void 0) {
				if (!validate23(data.externalDocs, {
					instancePath: instancePath + "/externalDocs",
					parentData: data,
					parentDataProperty: "externalDocs",
					rootData
				})) {
					vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
					errors = vErrors.length;
				}
			}
		} else {
			const err4 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err4];
			else vErrors.push(err4);
			errors++;
		}
		validate127.errors = vErrors;
		return errors === 0;
	}
	function validate10(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.swagger === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "swagger" },
					message: "must have required property 'swagger'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.info === void 0) {
				const err1 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "info" },
					message: "must have required property 'info'"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.paths === void 0) {
				const err2 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "paths" },
					message: "must have required property 'paths'"
				};
				if (vErrors === null) vErrors = [err2];
				else vErrors.push(err2);
				errors++;
			}
			for (const key0 in data) if (!(func2.call(schema11.properties, key0) || pattern0.test(key0))) {
				const err3 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
			if (data.swagger !== void 0) {
				let data0 = data.swagger;
				if (typeof data0 !== "string") {
					const err4 = {
						instancePath: instancePath + "/swagger",
						schemaPath: "#/properties/swagger/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
				if (!(data0 === "2.0")) {
					const err5 = {
						instancePath: instancePath + "/swagger",
						schemaPath: "#/properties/swagger/enum",
						keyword: "enum",
						params: { allowedValues: schema11.properties.swagger.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.info !== void 0) {
				if (!validate11(data.info, {
					instancePath: instancePath + "/info",
					parentData: data,
					parentDataProperty: "info",
					rootData
				})) {
					vErrors = vErrors === null ? validate11.errors : vErrors.concat(validate11.errors);
					errors = vErrors.length;
				}
			}
			if (data.host !== void 0) {
				let data2 = data.host;
				if (typeof data2 === "string") {
					if (!pattern7.test(data2)) {
						const err6 = {
							instancePath: instancePath + "/host",
							schemaPath: "#/properties/host/pattern",
							keyword: "pattern",
							params: { pattern: "^[^{}/ :\\\\]+(?::\\d+)?$" },
							message: "must match pattern \"^[^{}/ :\\\\]+(?::\\d+)?$\""
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
				} else {
					const err7 = {
						instancePath: instancePath + "/host",
						schemaPath: "#/properties/host/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
			if (data.basePath !== void 0) {
				let data3 = data.basePath;
				if (typeof data3 === "string") {
					if (!pattern8.test(data3)) {
						const err8 = {
							instancePath: instancePath + "/basePath",
							schemaPath: "#/properties/basePath/pattern",
							keyword: "pattern",
							params: { pattern: "^/" },
							message: "must match pattern \"^/\""
						};
						if (vErrors === null) vErrors = [err8];
						else vErrors.push(err8);
						errors++;
					}
				} else {
					const err9 = {
						instancePath: instancePath + "/basePath",
						schemaPath: "#/properties/basePath/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err9];
					else vErrors.push(err9);
					errors++;
				}
			}
			if (data.schemes !== void 0) {
				let data4 = data.schemes;
				if (Array.isArray(data4)) {
					const len0 = data4.length;
					for (let i0 = 0; i0 < len0; i0++) {
						let data5 = data4[i0];
						if (typeof data5 !== "string") {
							const err10 = {
								instancePath: instancePath + "/schemes/" + i0,
								schemaPath: "#/definitions/schemesList/items/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err10];
							else vErrors.push(err10);
							errors++;
						}
						if (!(data5 === "http" || data5 === "https" || data5 === "ws" || data5 === "wss")) {
							const err11 = {
								instancePath: instancePath + "/schemes/" + i0,
								schemaPath: "#/definitions/schemesList/items/enum",
								keyword: "enum",
								params: { allowedValues: schema18.items.enum },
								message: "must be equal to one of the allowed values"
							};
							if (vErrors === null) vErrors = [err11];
							else vErrors.push(err11);
							errors++;
						}
					}
					let i1 = data4.length;
					let j0;
					if (i1 > 1) {
						const indices0 = {};
						for (; i1--;) {
							let item0 = data4[i1];
							if (typeof item0 !== "string") continue;
							if (typeof indices0[item0] == "number") {
								j0 = indices0[item0];
								const err12 = {
									instancePath: instancePath + "/schemes",
									schemaPath: "#/definitions/schemesList/uniqueItems",
									keyword: "uniqueItems",
									params: {
										i: i1,
										j: j0
									},
									message: "must NOT have duplicate items (items ## " + j0 + " and " + i1 + " are identical)"
								};
								if (vErrors === null) vErrors = [err12];
								else vErrors.push(err12);
								errors++;
								break;
							}
							indices0[item0] = i1;
						}
					}
				} else {
					const err13 = {
						instancePath: instancePath + "/schemes",
						schemaPath: "#/definitions/schemesList/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err13];
					else vErrors.push(err13);
					errors++;
				}
			}
			if (data.consumes !== void 0) {
				if (!validate17(data.consumes, {
					instancePath: instancePath + "/consumes",
					parentData: data,
					parentDataProperty: "consumes",
					rootData
				})) {
					vErrors = vErrors === null ? validate17.errors : vErrors.concat(validate17.errors);
					errors = vErrors.length;
				}
			}
			if (data.produces !== void 0) {
				if (!validate17(data.produces, {
					instancePath: instancePath + "/produces",
					parentData: data,
					parentDataProperty: "produces",
					rootData
				})) {
					vErrors = vErrors === null ? validate17.errors : vErrors.concat(validate17.errors);
					errors = vErrors.length;
				}
			}
			if (data.paths !== void 0) {
				if (!validate20(data.paths, {
					instancePath: instancePath + "/paths",
					parentData: data,
					parentDataProperty: "paths",
					rootData
				})) {
					vErrors = vErrors === null ? validate20.errors : vErrors.concat(validate20.errors);
					errors = vErrors.length;
				}
			}
			if (data.definitions !== void 0) {
				if (!validate103(data.definitions, {
					instancePath: instancePath + "/definitions",
					parentData: data,
					parentDataProperty: "definitions",
					rootData
				})) {
					vErrors = vErrors === null ? validate103.errors : vErrors.concat(validate103.errors);
					errors = vErrors.length;
				}
			}
			if (data.parameters !== void 0) {
				if (!validate106(data.parameters, {
					instancePath: instancePath + "/parameters",
					parentData: data,
					parentDataProperty: "parameters",
					rootData
				})) {
					vErrors = vErrors === null ? validate106.errors : vErrors.concat(validate106.errors);
					errors = vErrors.length;
				}
			}
			if (data.responses !== void 0) {
				if (!validate109(data.responses, {
					instancePath: instancePath + "/responses",
					parentData: data,
					parentDataProperty: "responses",
					rootData
				})) {
					vErrors = vErrors === null ? validate109.errors : vErrors.concat(validate109.errors);
					errors = vErrors.length;
				}
			}
			if (data.security !== void 0) {
				if (!validate91(data.security, {
					instancePath: instancePath + "/security",
					parentData: data,
					parentDataProperty: "security",
					rootData
				})) {
					vErrors = vErrors === null ? validate91.errors : vErrors.concat(validate91.errors);
					errors = vErrors.length;
				}
			}
			if (data.securityDefinitions !== void 0) {
				if (!validate113(data.securityDefinitions, {
					instancePath: instancePath + "/securityDefinitions",
					parentData: data,
					parentDataProperty: "securityDefinitions",
					rootData
				})) {
					vErrors = vErrors === null ? validate113.errors : vErrors.concat(validate113.errors);
					errors = vErrors.length;
				}
			}
			if (data.tags !== void 0) {
				let data14 = data.tags;
				if (Array.isArray(data14)) {
					const len1 = data14.length;
					for (let i2 = 0; i2 < len1; i2++) if (!validate127(data14[i2], {
						instancePath: instancePath + "/tags/" + i2,
						parentData: data14,
						parentDataProperty: i2,
						rootData
					})) {
						vErrors = vErrors === null ? validate127.errors : vErrors.concat(validate127.errors);
						errors = vErrors.length;
					}
					let i3 = data14.length;
					let j1;
					if (i3 > 1) {
						outer0: for (; i3--;) for (j1 = i3; j1--;) if (func0(data14[i3], data14[j1])) {
							const err14 = {
								instancePath: instancePath + "/tags",
								schemaPath: "#/properties/tags/uniqueItems",
								keyword: "uniqueItems",
								params: {
									i: i3,
									j: j1
								},
								message: "must NOT have duplicate items (items ## " + j1 + " and " + i3 + " are identical)"
							};
							if (vErrors === null) vErrors = [err14];
							else vErrors.push(err14);
							errors++;
							break outer0;
						}
					}
				} else {
					const err15 = {
						instancePath: instancePath + "/tags",
						schemaPath: "#/properties/tags/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err15];
					else vErrors.push(err15);
					errors++;
				}
			}
			if (data.externalDocs !== void 0) {
				if (!validate23(data.externalDocs, {
					instancePath: instancePath + "/externalDocs",
					parentData: data,
					parentDataProperty: "externalDocs",
					rootData
				})) {
					vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
					errors = vErrors.length;
				}
			}
		} else {
			const err16 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err16];
			else vErrors.push(err16);
			errors++;
		}
		validate10.errors = vErrors;
		return errors === 0;
	}
}));
// node_modules/@apidevtools/swagger-parser/lib/validators/schema.js-https-spec-openapis-org-oas-3-0-schema-2019-04-02.cjs
var require_schema_js_https_spec_openapis_org_oas_3_0_schema_2019_04_02 = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	module.exports = validate10;
	module.exports.default = validate10;
	var pattern0 = new RegExp("^x-", "u");
	var pattern1 = new RegExp("^3\\.0\\.\\d(-.+)?$", "u");
	function validate11(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.title === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "title" },
					message: "must have required property 'title'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.version === void 0) {
				const err1 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "version" },
					message: "must have required property 'version'"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "title" || key0 === "description" || key0 === "termsOfService" || key0 === "contact" || key0 === "license" || key0 === "version" || pattern0.test(key0))) {
				const err2 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err2];
				else vErrors.push(err2);
				errors++;
			}
			if (data.title !== void 0) {
				if (typeof data.title !== "string") {
					const err3 = {
						instancePath: instancePath + "/title",
						schemaPath: "#/properties/title/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err4 = {
						instancePath: instancePath + "/description",
						schemaPath: "#/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.termsOfService !== void 0) {
				if (!(typeof data.termsOfService === "string")) {
					const err5 = {
						instancePath: instancePath + "/termsOfService",
						schemaPath: "#/properties/termsOfService/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.contact !== void 0) {
				let data3 = data.contact;
				if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
					for (const key1 in data3) if (!(key1 === "name" || key1 === "url" || key1 === "email" || pattern0.test(key1))) {
						const err6 = {
							instancePath: instancePath + "/contact",
							schemaPath: "#/definitions/Contact/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key1 },
							message: "must NOT have additional properties"
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
					if (data3.name !== void 0) {
						if (typeof data3.name !== "string") {
							const err7 = {
								instancePath: instancePath + "/contact/name",
								schemaPath: "#/definitions/Contact/properties/name/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err7];
							else vErrors.push(err7);
							errors++;
						}
					}
					if (data3.url !== void 0) {
						if (!(typeof data3.url === "string")) {
							const err8 = {
								instancePath: instancePath + "/contact/url",
								schemaPath: "#/definitions/Contact/properties/url/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err8];
							else vErrors.push(err8);
							errors++;
						}
					}
					if (data3.email !== void 0) {
						if (!(typeof data3.email === "string")) {
							const err9 = {
								instancePath: instancePath + "/contact/email",
								schemaPath: "#/definitions/Contact/properties/email/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err9];
							else vErrors.push(err9);
							errors++;
						}
					}
				} else {
					const err10 = {
						instancePath: instancePath + "/contact",
						schemaPath: "#/definitions/Contact/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
			}
			if (data.license !== void 0) {
				let data7 = data.license;
				if (data7 && typeof data7 == "object" && !Array.isArray(data7)) {
					if (data7.name === void 0) {
						const err11 = {
							instancePath: instancePath + "/license",
							schemaPath: "#/definitions/License/required",
							keyword: "required",
							params: { missingProperty: "name" },
							message: "must have required property 'name'"
						};
						if (vErrors === null) vErrors = [err11];
						else vErrors.push(err11);
						errors++;
					}
					for (const key2 in data7) if (!(key2 === "name" || key2 === "url" || pattern0.test(key2))) {
						const err12 = {
							instancePath: instancePath + "/license",
							schemaPath: "#/definitions/License/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key2 },
							message: "must NOT have additional properties"
						};
						if (vErrors === null) vErrors = [err12];
						else vErrors.push(err12);
						errors++;
					}
					if (data7.name !== void 0) {
						if (typeof data7.name !== "string") {
							const err13 = {
								instancePath: instancePath + "/license/name",
								schemaPath: "#/definitions/License/properties/name/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err13];
							else vErrors.push(err13);
							errors++;
						}
					}
					if (data7.url !== void 0) {
						if (!(typeof data7.url === "string")) {
							const err14 = {
								instancePath: instancePath + "/license/url",
								schemaPath: "#/definitions/License/properties/url/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err14];
							else vErrors.push(err14);
							errors++;
						}
					}
				} else {
					const err15 = {
						instancePath: instancePath + "/license",
						schemaPath: "#/definitions/License/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err15];
					else vErrors.push(err15);
					errors++;
				}
			}
			if (data.version !== void 0) {
				if (typeof data.version !== "string") {
					const err16 = {
						instancePath: instancePath + "/version",
						schemaPath: "#/properties/version/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err16];
					else vErrors.push(err16);
					errors++;
				}
			}
		} else {
			const err17 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err17];
			else vErrors.push(err17);
			errors++;
		}
		validate11.errors = vErrors;
		return errors === 0;
	}
	function validate13(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.url === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "url" },
					message: "must have required property 'url'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "url" || key0 === "description" || key0 === "variables" || pattern0.test(key0))) {
				const err1 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.url !== void 0) {
				if (typeof data.url !== "string") {
					const err2 = {
						instancePath: instancePath + "/url",
						schemaPath: "#/properties/url/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err3 = {
						instancePath: instancePath + "/description",
						schemaPath: "#/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
			if (data.variables !== void 0) {
				let data2 = data.variables;
				if (data2 && typeof data2 == "object" && !Array.isArray(data2)) for (const key1 in data2) {
					let data3 = data2[key1];
					if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
						if (data3.default === void 0) {
							const err4 = {
								instancePath: instancePath + "/variables/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/definitions/ServerVariable/required",
								keyword: "required",
								params: { missingProperty: "default" },
								message: "must have required property 'default'"
							};
							if (vErrors === null) vErrors = [err4];
							else vErrors.push(err4);
							errors++;
						}
						for (const key2 in data3) if (!(key2 === "enum" || key2 === "default" || key2 === "description" || pattern0.test(key2))) {
							const err5 = {
								instancePath: instancePath + "/variables/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/definitions/ServerVariable/additionalProperties",
								keyword: "additionalProperties",
								params: { additionalProperty: key2 },
								message: "must NOT have additional properties"
							};
							if (vErrors === null) vErrors = [err5];
							else vErrors.push(err5);
							errors++;
						}
						if (data3.enum !== void 0) {
							let data4 = data3.enum;
							if (Array.isArray(data4)) {
								const len0 = data4.length;
								for (let i0 = 0; i0 < len0; i0++) if (typeof data4[i0] !== "string") {
									const err6 = {
										instancePath: instancePath + "/variables/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/enum/" + i0,
										schemaPath: "#/definitions/ServerVariable/properties/enum/items/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err6];
									else vErrors.push(err6);
									errors++;
								}
							} else {
								const err7 = {
									instancePath: instancePath + "/variables/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/enum",
									schemaPath: "#/definitions/ServerVariable/properties/enum/type",
									keyword: "type",
									params: { type: "array" },
									message: "must be array"
								};
								if (vErrors === null) vErrors = [err7];
								else vErrors.push(err7);
								errors++;
							}
						}
						if (data3.default !== void 0) {
							if (typeof data3.default !== "string") {
								const err8 = {
									instancePath: instancePath + "/variables/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/default",
									schemaPath: "#/definitions/ServerVariable/properties/default/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err8];
								else vErrors.push(err8);
								errors++;
							}
						}
						if (data3.description !== void 0) {
							if (typeof data3.description !== "string") {
								const err9 = {
									instancePath: instancePath + "/variables/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/description",
									schemaPath: "#/definitions/ServerVariable/properties/description/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err9];
								else vErrors.push(err9);
								errors++;
							}
						}
					} else {
						const err10 = {
							instancePath: instancePath + "/variables/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/definitions/ServerVariable/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err10];
						else vErrors.push(err10);
						errors++;
					}
				}
				else {
					const err11 = {
						instancePath: instancePath + "/variables",
						schemaPath: "#/properties/variables/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err11];
					else vErrors.push(err11);
					errors++;
				}
			}
		} else {
			const err12 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err12];
			else vErrors.push(err12);
			errors++;
		}
		validate13.errors = vErrors;
		return errors === 0;
	}
	function validate15(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.name === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "name" },
					message: "must have required property 'name'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "name" || key0 === "description" || key0 === "externalDocs" || pattern0.test(key0))) {
				const err1 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.name !== void 0) {
				if (typeof data.name !== "string") {
					const err2 = {
						instancePath: instancePath + "/name",
						schemaPath: "#/properties/name/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err3 = {
						instancePath: instancePath + "/description",
						schemaPath: "#/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
			if (data.externalDocs !== void 0) {
				let data2 = data.externalDocs;
				if (data2 && typeof data2 == "object" && !Array.isArray(data2)) {
					if (data2.url === void 0) {
						const err4 = {
							instancePath: instancePath + "/externalDocs",
							schemaPath: "#/definitions/ExternalDocumentation/required",
							keyword: "required",
							params: { missingProperty: "url" },
							message: "must have required property 'url'"
						};
						if (vErrors === null) vErrors = [err4];
						else vErrors.push(err4);
						errors++;
					}
					for (const key1 in data2) if (!(key1 === "description" || key1 === "url" || pattern0.test(key1))) {
						const err5 = {
							instancePath: instancePath + "/externalDocs",
							schemaPath: "#/definitions/ExternalDocumentation/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key1 },
							message: "must NOT have additional properties"
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
					if (data2.description !== void 0) {
						if (typeof data2.description !== "string") {
							const err6 = {
								instancePath: instancePath + "/externalDocs/description",
								schemaPath: "#/definitions/ExternalDocumentation/properties/description/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err6];
							else vErrors.push(err6);
							errors++;
						}
					}
					if (data2.url !== void 0) {
						if (!(typeof data2.url === "string")) {
							const err7 = {
								instancePath: instancePath + "/externalDocs/url",
								schemaPath: "#/definitions/ExternalDocumentation/properties/url/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err7];
							else vErrors.push(err7);
							errors++;
						}
					}
				} else {
					const err8 = {
						instancePath: instancePath + "/externalDocs",
						schemaPath: "#/definitions/ExternalDocumentation/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
			}
		} else {
			const err9 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err9];
			else vErrors.push(err9);
			errors++;
		}
		validate15.errors = vErrors;
		return errors === 0;
	}
	var pattern10 = new RegExp("^\\/", "u");
	var pattern13 = new RegExp("^(get|put|post|delete|options|head|patch|trace)$", "u");
	var pattern17 = new RegExp("^\\$ref$", "u");
	var schema23 = {
		"type": "object",
		"properties": {
			"name": { "type": "string" },
			"in": { "type": "string" },
			"description": { "type": "string" },
			"required": {
				"type": "boolean",
				"default": false
			},
			"deprecated": {
				"type": "boolean",
				"default": false
			},
			"allowEmptyValue": {
				"type": "boolean",
				"default": false
			},
			"style": { "type": "string" },
			"explode": { "type": "boolean" },
			"allowReserved": {
				"type": "boolean",
				"default": false
			},
			"schema": { "oneOf": [{ "$ref": "#/definitions/Schema" }, { "$ref": "#/definitions/Reference" }] },
			"content": {
				"type": "object",
				"additionalProperties": { "$ref": "#/definitions/MediaType" },
				"minProperties": 1,
				"maxProperties": 1
			},
			"example": {},
			"examples": {
				"type": "object",
				"additionalProperties": { "oneOf": [{ "$ref": "#/definitions/Example" }, { "$ref": "#/definitions/Reference" }] }
			}
		},
		"patternProperties": { "^x-": {} },
		"additionalProperties": false,
		"required": ["name", "in"],
		"allOf": [
			{ "$ref": "#/definitions/ExampleXORExamples" },
			{ "$ref": "#/definitions/SchemaXORContent" },
			{ "$ref": "#/definitions/ParameterLocation" }
		]
	};
	var schema26 = {
		"description": "Parameter location",
		"oneOf": [
			{
				"description": "Parameter in path",
				"required": ["required"],
				"properties": {
					"in": { "enum": ["path"] },
					"style": {
						"enum": [
							"matrix",
							"label",
							"simple"
						],
						"default": "simple"
					},
					"required": { "enum": [true] }
				}
			},
			{
				"description": "Parameter in query",
				"properties": {
					"in": { "enum": ["query"] },
					"style": {
						"enum": [
							"form",
							"spaceDelimited",
							"pipeDelimited",
							"deepObject"
						],
						"default": "form"
					}
				}
			},
			{
				"description": "Parameter in header",
				"properties": {
					"in": { "enum": ["header"] },
					"style": {
						"enum": ["simple"],
						"default": "simple"
					}
				}
			},
			{
				"description": "Parameter in cookie",
				"properties": {
					"in": { "enum": ["cookie"] },
					"style": {
						"enum": ["form"],
						"default": "form"
					}
				}
			}
		]
	};
	var func3 = Object.prototype.hasOwnProperty;
	var schema27 = {
		"type": "object",
		"properties": {
			"title": { "type": "string" },
			"multipleOf": {
				"type": "number",
				"minimum": 0,
				"exclusiveMinimum": true
			},
			"maximum": { "type": "number" },
			"exclusiveMaximum": {
				"type": "boolean",
				"default": false
			},
			"minimum": { "type": "number" },
			"exclusiveMinimum": {
				"type": "boolean",
				"default": false
			},
			"maxLength": {
				"type": "integer",
				"minimum": 0
			},
			"minLength": {
				"type": "integer",
				"minimum": 0,
				"default": 0
			},
			"pattern": {
				"type": "string",
				"format": "regex"
			},
			"maxItems": {
				"type": "integer",
				"minimum": 0
			},
			"minItems": {
				"type": "integer",
				"minimum": 0,
				"default": 0
			},
			"uniqueItems": {
				"type": "boolean",
				"default": false
			},
			"maxProperties": {
				"type": "integer",
				"minimum": 0
			},
			"minProperties": {
				"type": "integer",
				"minimum": 0,
				"default": 0
			},
			"required": {
				"type": "array",
				"items": { "type": "string" },
				"minItems": 1,
				"uniqueItems": true
			},
			"enum": {
				"type": "array",
				"items": {},
				"minItems": 1,
				"uniqueItems": false
			},
			"type": {
				"type": "string",
				"enum": [
					"array",
					"boolean",
					"integer",
					"number",
					"object",
					"string"
				]
			},
			"not": { "oneOf": [{ "$ref": "#/definitions/Schema" }, { "$ref": "#/definitions/Reference" }] },
			"allOf": {
				"type": "array",
				"items": { "oneOf": [{ "$ref": "#/definitions/Schema" }, { "$ref": "#/definitions/Reference" }] }
			},
			"oneOf": {
				"type": "array",
				"items": { "oneOf": [{ "$ref": "#/definitions/Schema" }, { "$ref": "#/definitions/Reference" }] }
			},
			"anyOf": {
				"type": "array",
				"items": { "oneOf": [{ "$ref": "#/definitions/Schema" }, { "$ref": "#/definitions/Reference" }] }
			},
			"items": { "oneOf": [{ "$ref": "#/definitions/Schema" }, { "$ref": "#/definitions/Reference" }] },
			"properties": {
				"type": "object",
				"additionalProperties": { "oneOf": [{ "$ref": "#/definitions/Schema" }, { "$ref": "#/definitions/Reference" }] }
			},
			"additionalProperties": {
				"oneOf": [
					{ "$ref": "#/definitions/Schema" },
					{ "$ref": "#/definitions/Reference" },
					{ "type": "boolean" }
				],
				"default": true
			},
			"description": { "type": "string" },
			"format": { "type": "string" },
			"default": {},
			"nullable": {
				"type": "boolean",
				"default": false
			},
			"discriminator": { "$ref": "#/definitions/Discriminator" },
			"readOnly": {
				"type": "boolean",
				"default": false
			},
			"writeOnly": {
				"type": "boolean",
				"default": false
			},
			"example": {},
			"externalDocs": { "$ref": "#/definitions/ExternalDocumentation" },
			"deprecated": {
				"type": "boolean",
				"default": false
			},
			"xml": { "$ref": "#/definitions/XML" }
		},
		"patternProperties": { "^x-": {} },
		"additionalProperties": false
	};
	var wrapper0 = { validate: validate21 };
	function validate21(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!(func3.call(schema27.properties, key0) || pattern0.test(key0))) {
				const err0 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.title !== void 0) {
				if (typeof data.title !== "string") {
					const err1 = {
						instancePath: instancePath + "/title",
						schemaPath: "#/properties/title/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
			}
			if (data.multipleOf !== void 0) {
				let data1 = data.multipleOf;
				if (typeof data1 == "number") {
					if (data1 <= 0 || isNaN(data1)) {
						const err2 = {
							instancePath: instancePath + "/multipleOf",
							schemaPath: "#/properties/multipleOf/minimum",
							keyword: "minimum",
							params: {
								comparison: ">",
								limit: 0
							},
							message: "must be > 0"
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
				} else {
					const err3 = {
						instancePath: instancePath + "/multipleOf",
						schemaPath: "#/properties/multipleOf/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
			if (data.maximum !== void 0) {
				if (!(typeof data.maximum == "number")) {
					const err4 = {
						instancePath: instancePath + "/maximum",
						schemaPath: "#/properties/maximum/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.exclusiveMaximum !== void 0) {
				if (typeof data.exclusiveMaximum !== "boolean") {
					const err5 = {
						instancePath: instancePath + "/exclusiveMaximum",
						schemaPath: "#/properties/exclusiveMaximum/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.minimum !== void 0) {
				if (!(typeof data.minimum == "number")) {
					const err6 = {
						instancePath: instancePath + "/minimum",
						schemaPath: "#/properties/minimum/type",
						keyword: "type",
						params: { type: "number" },
						message: "must be number"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
			}
			if (data.exclusiveMinimum !== void 0) {
				if (typeof data.exclusiveMinimum !== "boolean") {
					const err7 = {
						instancePath: instancePath + "/exclusiveMinimum",
						schemaPath: "#/properties/exclusiveMinimum/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
			if (data.maxLength !== void 0) {
				let data6 = data.maxLength;
				if (!(typeof data6 == "number" && !(data6 % 1) && !isNaN(data6))) {
					const err8 = {
						instancePath: instancePath + "/maxLength",
						schemaPath: "#/properties/maxLength/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
				if (typeof data6 == "number") {
					if (data6 < 0 || isNaN(data6)) {
						const err9 = {
							instancePath: instancePath + "/maxLength",
							schemaPath: "#/properties/maxLength/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err9];
						else vErrors.push(err9);
						errors++;
					}
				}
			}
			if (data.minLength !== void 0) {
				let data7 = data.minLength;
				if (!(typeof data7 == "number" && !(data7 % 1) && !isNaN(data7))) {
					const err10 = {
						instancePath: instancePath + "/minLength",
						schemaPath: "#/properties/minLength/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
				if (typeof data7 == "number") {
					if (data7 < 0 || isNaN(data7)) {
						const err11 = {
							instancePath: instancePath + "/minLength",
							schemaPath: "#/properties/minLength/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err11];
						else vErrors.push(err11);
						errors++;
					}
				}
			}
			if (data.pattern !== void 0) {
				if (!(typeof data.pattern === "string")) {
					const err12 = {
						instancePath: instancePath + "/pattern",
						schemaPath: "#/properties/pattern/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err12];
					else vErrors.push(err12);
					errors++;
				}
			}
			if (data.maxItems !== void 0) {
				let data9 = data.maxItems;
				if (!(typeof data9 == "number" && !(data9 % 1) && !isNaN(data9))) {
					const err13 = {
						instancePath: instancePath + "/maxItems",
						schemaPath: "#/properties/maxItems/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err13];
					else vErrors.push(err13);
					errors++;
				}
				if (typeof data9 == "number") {
					if (data9 < 0 || isNaN(data9)) {
						const err14 = {
							instancePath: instancePath + "/maxItems",
							schemaPath: "#/properties/maxItems/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err14];
						else vErrors.push(err14);
						errors++;
					}
				}
			}
			if (data.minItems !== void 0) {
				let data10 = data.minItems;
				if (!(typeof data10 == "number" && !(data10 % 1) && !isNaN(data10))) {
					const err15 = {
						instancePath: instancePath + "/minItems",
						schemaPath: "#/properties/minItems/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err15];
					else vErrors.push(err15);
					errors++;
				}
				if (typeof data10 == "number") {
					if (data10 < 0 || isNaN(data10)) {
						const err16 = {
							instancePath: instancePath + "/minItems",
							schemaPath: "#/properties/minItems/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err16];
						else vErrors.push(err16);
						errors++;
					}
				}
			}
			if (data.uniqueItems !== void 0) {
				if (typeof data.uniqueItems !== "boolean") {
					const err17 = {
						instancePath: instancePath + "/uniqueItems",
						schemaPath: "#/properties/uniqueItems/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err17];
					else vErrors.push(err17);
					errors++;
				}
			}
			if (data.maxProperties !== void 0) {
				let data12 = data.maxProperties;
				if (!(typeof data12 == "number" && !(data12 % 1) && !isNaN(data12))) {
					const err18 = {
						instancePath: instancePath + "/maxProperties",
						schemaPath: "#/properties/maxProperties/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err18];
					else vErrors.push(err18);
					errors++;
				}
				if (typeof data12 == "number") {
					if (data12 < 0 || isNaN(data12)) {
						const err19 = {
							instancePath: instancePath + "/maxProperties",
							schemaPath: "#/properties/maxProperties/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err19];
						else vErrors.push(err19);
						errors++;
					}
				}
			}
			if (data.minProperties !== void 0) {
				let data13 = data.minProperties;
				if (!(typeof data13 == "number" && !(data13 % 1) && !isNaN(data13))) {
					const err20 = {
						instancePath: instancePath + "/minProperties",
						schemaPath: "#/properties/minProperties/type",
						keyword: "type",
						params: { type: "integer" },
						message: "must be integer"
					};
					if (vErrors === null) vErrors = [err20];
					else vErrors.push(err20);
					errors++;
				}
				if (typeof data13 == "number") {
					if (data13 < 0 || isNaN(data13)) {
						const err21 = {
							instancePath: instancePath + "/minProperties",
							schemaPath: "#/properties/minProperties/minimum",
							keyword: "minimum",
							params: {
								comparison: ">=",
								limit: 0
							},
							message: "must be >= 0"
						};
						if (vErrors === null) vErrors = [err21];
						else vErrors.push(err21);
						errors++;
					}
				}
			}
			if (data.required !== void 0) {
				let data14 = data.required;
				if (Array.isArray(data14)) {
					if (data14.length < 1) {
						const err22 = {
							instancePath: instancePath + "/required",
							schemaPath: "#/properties/required/minItems",
							keyword: "minItems",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 items"
						};
						if (vErrors === null) vErrors = [err22];
						else vErrors.push(err22);
						errors++;
					}
					const len0 = data14.length;
					for (let i0 = 0; i0 < len0; i0++) if (typeof data14[i0] !== "string") {
						const err23 = {
							instancePath: instancePath + "/required/" + i0,
							schemaPath: "#/properties/required/items/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err23];
						else vErrors.push(err23);
						errors++;
					}
					let i1 = data14.length;
					let j0;
					if (i1 > 1) {
						const indices0 = {};
						for (; i1--;) {
							let item0 = data14[i1];
							if (typeof item0 !== "string") continue;
							if (typeof indices0[item0] == "number") {
								j0 = indices0[item0];
								const err24 = {
									instancePath: instancePath + "/required",
									schemaPath: "#/properties/required/uniqueItems",
									keyword: "uniqueItems",
									params: {
										i: i1,
										j: j0
									},
									message: "must NOT have duplicate items (items ## " + j0 + " and " + i1 + " are identical)"
								};
								if (vErrors === null) vErrors = [err24];
								else vErrors.push(err24);
								errors++;
								break;
							}
							indices0[item0] = i1;
						}
					}
				} else {
					const err25 = {
						instancePath: instancePath + "/required",
						schemaPath: "#/properties/required/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err25];
					else vErrors.push(err25);
					errors++;
				}
			}
			if (data.enum !== void 0) {
				let data16 = data.enum;
				if (Array.isArray(data16)) {
					if (data16.length < 1) {
						const err26 = {
							instancePath: instancePath + "/enum",
							schemaPath: "#/properties/enum/minItems",
							keyword: "minItems",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 items"
						};
						if (vErrors === null) vErrors = [err26];
						else vErrors.push(err26);
						errors++;
					}
				} else {
					const err27 = {
						instancePath: instancePath + "/enum",
						schemaPath: "#/properties/enum/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err27];
					else vErrors.push(err27);
					errors++;
				}
			}
			if (data.type !== void 0) {
				let data17 = data.type;
				if (typeof data17 !== "string") {
					const err28 = {
						instancePath: instancePath + "/type",
						schemaPath: "#/properties/type/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err28];
					else vErrors.push(err28);
					errors++;
				}
				if (!(data17 === "array" || data17 === "boolean" || data17 === "integer" || data17 === "number" || data17 === "object" || data17 === "string")) {
					const err29 = {
						instancePath: instancePath + "/type",
						schemaPath: "#/properties/type/enum",
						keyword: "enum",
						params: { allowedValues: schema27.properties.type.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err29];
					else vErrors.push(err29);
					errors++;
				}
			}
			if (data.not !== void 0) {
				let data18 = data.not;
				const _errs39 = errors;
				let valid4 = false;
				let passing0 = null;
				const _errs40 = errors;
				if (!wrapper0.validate(data18, {
					instancePath: instancePath + "/not",
					parentData: data,
					parentDataProperty: "not",
					rootData
				})) {
					vErrors = vErrors === null ? wrapper0.validate.errors : vErrors.concat(wrapper0.validate.errors);
					errors = vErrors.length;
				}
				var _valid0 = _errs40 === errors;
				if (_valid0) {
					valid4 = true;
					passing0 = 0;
				}
				const _errs41 = errors;
				if (data18 && typeof data18 == "object" && !Array.isArray(data18)) {
					if (data18.$ref === void 0) {
						const err30 = {
							instancePath: instancePath + "/not",
							schemaPath: "#/definitions/Reference/required",
							keyword: "required",
							params: { missingProperty: "$ref" },
							message: "must have required property '$ref'"
						};
						if (vErrors === null) vErrors = [err30];
						else vErrors.push(err30);
						errors++;
					}
					for (const key1 in data18) if (pattern17.test(key1)) {
						if (!(typeof data18[key1] === "string")) {
							const err31 = {
								instancePath: instancePath + "/not/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/definitions/Reference/patternProperties/%5E%5C%24ref%24/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err31];
							else vErrors.push(err31);
							errors++;
						}
					}
				} else {
					const err32 = {
						instancePath: instancePath + "/not",
						schemaPath: "#/definitions/Reference/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err32];
					else vErrors.push(err32);
					errors++;
				}
				var _valid0 = _errs41 === errors;
				if (_valid0 && valid4) {
					valid4 = false;
					passing0 = [passing0, 1];
				} else if (_valid0) {
					valid4 = true;
					passing0 = 1;
				}
				if (!valid4) {
					const err33 = {
						instancePath: instancePath + "/not",
						schemaPath: "#/properties/not/oneOf",
						keyword: "oneOf",
						params: { passingSchemas: passing0 },
						message: "must match exactly one schema in oneOf"
					};
					if (vErrors === null) vErrors = [err33];
					else vErrors.push(err33);
					errors++;
				} else {
					errors = _errs39;
					if (vErrors !== null) {
						if (_errs39) vErrors.length = _errs39;
						else vErrors = null;
					}
				}
			}
			if (data.allOf !== void 0) {
				let data20 = data.allOf;
				if (Array.isArray(data20)) {
					const len1 = data20.length;
					for (let i2 = 0; i2 < len1; i2++) {
						let data21 = data20[i2];
						const _errs49 = errors;
						let valid9 = false;
						let passing1 = null;
						const _errs50 = errors;
						if (!wrapper0.validate(data21, {
							instancePath: instancePath + "/allOf/" + i2,
							parentData: data20,
							parentDataProperty: i2,
							rootData
						})) {
							vErrors = vErrors === null ? wrapper0.validate.errors : vErrors.concat(wrapper0.validate.errors);
							errors = vErrors.length;
						}
						var _valid1 = _errs50 === errors;
						if (_valid1) {
							valid9 = true;
							passing1 = 0;
						}
						const _errs51 = errors;
						if (data21 && typeof data21 == "object" && !Array.isArray(data21)) {
							if (data21.$ref === void 0) {
								const err34 = {
									instancePath: instancePath + "/allOf/" + i2,
									schemaPath: "#/definitions/Reference/required",
									keyword: "required",
									params: { missingProperty: "$ref" },
									message: "must have required property '$ref'"
								};
								if (vErrors === null) vErrors = [err34];
								else vErrors.push(err34);
								errors++;
							}
							for (const key2 in data21) if (pattern17.test(key2)) {
								if (!(typeof data21[key2] === "string")) {
									const err35 = {
										instancePath: instancePath + "/allOf/" + i2 + "/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
										schemaPath: "#/definitions/Reference/patternProperties/%5E%5C%24ref%24/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err35];
									else vErrors.push(err35);
									errors++;
								}
							}
						} else {
							const err36 = {
								instancePath: instancePath + "/allOf/" + i2,
								schemaPath: "#/definitions/Reference/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err36];
							else vErrors.push(err36);
							errors++;
						}
						var _valid1 = _errs51 === errors;
						if (_valid1 && valid9) {
							valid9 = false;
							passing1 = [passing1, 1];
						} else if (_valid1) {
							valid9 = true;
							passing1 = 1;
						}
						if (!valid9) {
							const err37 = {
								instancePath: instancePath + "/allOf/" + i2,
								schemaPath: "#/properties/allOf/items/oneOf",
								keyword: "oneOf",
								params: { passingSchemas: passing1 },
								message: "must match exactly one schema in oneOf"
							};
							if (vErrors === null) vErrors = [err37];
							else vErrors.push(err37);
							errors++;
						} else {
							errors = _errs49;
							if (vErrors !== null) {
								if (_errs49) vErrors.length = _errs49;
								else vErrors = null;
							}
						}
					}
				} else {
					const err38 = {
						instancePath: instancePath + "/allOf",
						schemaPath: "#/properties/allOf/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err38];
					else vErrors.push(err38);
					errors++;
				}
			}
			if (data.oneOf !== void 0) {
				let data23 = data.oneOf;
				if (Array.isArray(data23)) {
					const len2 = data23.length;
					for (let i3 = 0; i3 < len2; i3++) {
						let data24 = data23[i3];
						const _errs59 = errors;
						let valid14 = false;
						let passing2 = null;
						const _errs60 = errors;
						if (!wrapper0.validate(data24, {
							instancePath: instancePath + "/oneOf/" + i3,
							parentData: data23,
							parentDataProperty: i3,
							rootData
						})) {
							vErrors = vErrors === null ? wrapper0.validate.errors : vErrors.concat(wrapper0.validate.errors);
							errors = vErrors.length;
						}
						var _valid2 = _errs60 === errors;
						if (_valid2) {
							valid14 = true;
							passing2 = 0;
						}
						const _errs61 = errors;
						if (data24 && typeof data24 == "object" && !Array.isArray(data24)) {
							if (data24.$ref === void 0) {
								const err39 = {
									instancePath: instancePath + "/oneOf/" + i3,
									schemaPath: "#/definitions/Reference/required",
									keyword: "required",
									params: { missingProperty: "$ref" },
									message: "must have required property '$ref'"
								};
								if (vErrors === null) vErrors = [err39];
								else vErrors.push(err39);
								errors++;
							}
							for (const key3 in data24) if (pattern17.test(key3)) {
								if (!(typeof data24[key3] === "string")) {
									const err40 = {
										instancePath: instancePath + "/oneOf/" + i3 + "/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),
										schemaPath: "#/definitions/Reference/patternProperties/%5E%5C%24ref%24/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err40];
									else vErrors.push(err40);
									errors++;
								}
							}
						} else {
							const err41 = {
								instancePath: instancePath + "/oneOf/" + i3,
								schemaPath: "#/definitions/Reference/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err41];
							else vErrors.push(err41);
							errors++;
						}
						var _valid2 = _errs61 === errors;
						if (_valid2 && valid14) {
							valid14 = false;
							passing2 = [passing2, 1];
						} else if (_valid2) {
							valid14 = true;
							passing2 = 1;
						}
						if (!valid14) {
							const err42 = {
								instancePath: instancePath + "/oneOf/" + i3,
								schemaPath: "#/properties/oneOf/items/oneOf",
								keyword: "oneOf",
								params: { passingSchemas: passing2 },
								message: "must match exactly one schema in oneOf"
							};
							if (vErrors === null) vErrors = [err42];
							else vErrors.push(err42);
							errors++;
						} else {
							errors = _errs59;
							if (vErrors !== null) {
								if (_errs59) vErrors.length = _errs59;
								else vErrors = null;
							}
						}
					}
				} else {
					const err43 = {
						instancePath: instancePath + "/oneOf",
						schemaPath: "#/properties/oneOf/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err43];
					else vErrors.push(err43);
					errors++;
				}
			}
			if (data.anyOf !== void 0) {
				let data26 = data.anyOf;
				if (Array.isArray(data26)) {
					const len3 = data26.length;
					for (let i4 = 0; i4 < len3; i4++) {
						let data27 = data26[i4];
						const _errs69 = errors;
						let valid19 = false;
						let passing3 = null;
						const _errs70 = errors;
						if (!wrapper0.validate(data27, {
							instancePath: instancePath + "/anyOf/" + i4,
							parentData: data26,
							parentDataProperty: i4,
							rootData
						})) {
							vErrors = vErrors === null ? wrapper0.validate.errors : vErrors.concat(wrapper0.validate.errors);
							errors = vErrors.length;
						}
						var _valid3 = _errs70 === errors;
						if (_valid3) {
							valid19 = true;
							passing3 = 0;
						}
						const _errs71 = errors;
						if (data27 && typeof data27 == "object" && !Array.isArray(data27)) {
							if (data27.$ref === void 0) {
								const err44 = {
									instancePath: instancePath + "/anyOf/" + i4,
									schemaPath: "#/definitions/Reference/required",
									keyword: "required",
									params: { missingProperty: "$ref" },
									message: "must have required property '$ref'"
								};
								if (vErrors === null) vErrors = [err44];
								else vErrors.push(err44);
								errors++;
							}
							for (const key4 in data27) if (pattern17.test(key4)) {
								if (!(typeof data27[key4] === "string")) {
									const err45 = {
										instancePath: instancePath + "/anyOf/" + i4 + "/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),
										schemaPath: "#/definitions/Reference/patternProperties/%5E%5C%24ref%24/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err45];
									else vErrors.push(err45);
									errors++;
								}
							}
						} else {
							const err46 = {
								instancePath: instancePath + "/anyOf/" + i4,
								schemaPath: "#/definitions/Reference/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err46];
							else vErrors.push(err46);
							errors++;
						}
						var _valid3 = _errs71 === errors;
						if (_valid3 && valid19) {
							valid19 = false;
							passing3 = [passing3, 1];
						} else if (_valid3) {
							valid19 = true;
							passing3 = 1;
						}
						if (!valid19) {
							const err47 = {
								instancePath: instancePath + "/anyOf/" + i4,
								schemaPath: "#/properties/anyOf/items/oneOf",
								keyword: "oneOf",
								params: { passingSchemas: passing3 },
								message: "must match exactly one schema in oneOf"
							};
							if (vErrors === null) vErrors = [err47];
							else vErrors.push(err47);
							errors++;
						} else {
							errors = _errs69;
							if (vErrors !== null) {
								if (_errs69) vErrors.length = _errs69;
								else vErrors = null;
							}
						}
					}
				} else {
					const err48 = {
						instancePath: instancePath + "/anyOf",
						schemaPath: "#/properties/anyOf/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err48];
					else vErrors.push(err48);
					errors++;
				}
			}
			if (data.items !== void 0) {
				let data29 = data.items;
				const _errs77 = errors;
				let valid22 = false;
				let passing4 = null;
				const _errs78 = errors;
				if (!wrapper0.validate(data29, {
					instancePath: instancePath + "/items",
					parentData: data,
					parentDataProperty: "items",
					rootData
				})) {
					vErrors = vErrors === null ? wrapper0.validate.errors : vErrors.concat(wrapper0.validate.errors);
					errors = vErrors.length;
				}
				var _valid4 = _errs78 === errors;
				if (_valid4) {
					valid22 = true;
					passing4 = 0;
				}
				const _errs79 = errors;
				if (data29 && typeof data29 == "object" && !Array.isArray(data29)) {
					if (data29.$ref === void 0) {
						const err49 = {
							instancePath: instancePath + "/items",
							schemaPath: "#/definitions/Reference/required",
							keyword: "required",
							params: { missingProperty: "$ref" },
							message: "must have required property '$ref'"
						};
						if (vErrors === null) vErrors = [err49];
						else vErrors.push(err49);
						errors++;
					}
					for (const key5 in data29) if (pattern17.test(key5)) {
						if (!(typeof data29[key5] === "string")) {
							const err50 = {
								instancePath: instancePath + "/items/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/definitions/Reference/patternProperties/%5E%5C%24ref%24/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err50];
							else vErrors.push(err50);
							errors++;
						}
					}
				} else {
					const err51 = {
						instancePath: instancePath + "/items",
						schemaPath: "#/definitions/Reference/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err51];
					else vErrors.push(err51);
					errors++;
				}
				var _valid4 = _errs79 === errors;
				if (_valid4 && valid22) {
					valid22 = false;
					passing4 = [passing4, 1];
				} else if (_valid4) {
					valid22 = true;
					passing4 = 1;
				}
				if (!valid22) {
					const err52 = {
						instancePath: instancePath + "/items",
						schemaPath: "#/properties/items/oneOf",
						keyword: "oneOf",
						params: { passingSchemas: passing4 },
						message: "must match exactly one schema in oneOf"
					};
					if (vErrors === null) vErrors = [err52];
					else vErrors.push(err52);
					errors++;
				} else {
					errors = _errs77;
					if (vErrors !== null) {
						if (_errs77) vErrors.length = _errs77;
						else vErrors = null;
					}
				}
			}
			if (data.properties !== void 0) {
				let data31 = data.properties;
				if (data31 && typeof data31 == "object" && !Array.isArray(data31)) for (const key6 in data31) {
					let data32 = data31[key6];
					const _errs88 = errors;
					let valid26 = false;
					let passing5 = null;
					const _errs89 = errors;
					if (!wrapper0.validate(data32, {
						instancePath: instancePath + "/properties/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"),
						parentData: data31,
						parentDataProperty: key6,
						rootData
					})) {
						vErrors = vErrors === null ? wrapper0.validate.errors : vErrors.concat(wrapper0.validate.errors);
						errors = vErrors.length;
					}
					var _valid5 = _errs89 === errors;
					if (_valid5) {
						valid26 = true;
						passing5 = 0;
					}
					const _errs90 = errors;
					if (data32 && typeof data32 == "object" && !Array.isArray(data32)) {
						if (data32.$ref === void 0) {
							const err53 = {
								instancePath: instancePath + "/properties/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/definitions/Reference/required",
								keyword: "required",
								params: { missingProperty: "$ref" },
								message: "must have required property '$ref'"
							};
							if (vErrors === null) vErrors = [err53];
							else vErrors.push(err53);
							errors++;
						}
						for (const key7 in data32) if (pattern17.test(key7)) {
							if (!(typeof data32[key7] === "string")) {
								const err54 = {
									instancePath: instancePath + "/properties/" + key6.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + key7.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/definitions/Reference/patternProperties/%5E%5C%24ref%24/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err54];
								else vErrors.push(err54);
								errors++;
							}
						}
					} else {
						const err55 = {
							instancePath: instancePath + "/properties/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/definitions/Reference/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err55];
						else vErrors.push(err55);
						errors++;
					}
					var _valid5 = _errs90 === errors;
					if (_valid5 && valid26) {
						valid26 = false;
						passing5 = [passing5, 1];
					} else if (_valid5) {
						valid26 = true;
						passing5 = 1;
					}
					if (!valid26) {
						const err56 = {
							instancePath: instancePath + "/properties/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/properties/properties/additionalProperties/oneOf",
							keyword: "oneOf",
							params: { passingSchemas: passing5 },
							message: "must match exactly one schema in oneOf"
						};
						if (vErrors === null) vErrors = [err56];
						else vErrors.push(err56);
						errors++;
					} else {
						errors = _errs88;
						if (vErrors !== null) {
							if (_errs88) vErrors.length = _errs88;
							else vErrors = null;
						}
					}
				}
				else {
					const err57 = {
						instancePath: instancePath + "/properties",
						schemaPath: "#/properties/properties/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err57];
					else vErrors.push(err57);
					errors++;
				}
			}
			if (data.additionalProperties !== void 0) {
				let data34 = data.additionalProperties;
				const _errs96 = errors;
				let valid29 = false;
				let passing6 = null;
				const _errs97 = errors;
				if (!wrapper0.validate(data34, {
					instancePath: instancePath + "/additionalProperties",
					parentData: data,
					parentDataProperty: "additionalProperties",
					rootData
				})) {
					vErrors = vErrors === null ? wrapper0.validate.errors : vErrors.concat(wrapper0.validate.errors);
					errors = vErrors.length;
				}
				var _valid6 = _errs97 === errors;
				if (_valid6) {
					valid29 = true;
					passing6 = 0;
				}
				const _errs98 = errors;
				if (data34 && typeof data34 == "object" && !Array.isArray(data34)) {
					if (data34.$ref === void 0) {
						const err58 = {
							instancePath: instancePath + "/additionalProperties",
							schemaPath: "#/definitions/Reference/required",
							keyword: "required",
							params: { missingProperty: "$ref" },
							message: "must have required property '$ref'"
						};
						if (vErrors === null) vErrors = [err58];
						else vErrors.push(err58);
						errors++;
					}
					for (const key8 in data34) if (pattern17.test(key8)) {
						if (!(typeof data34[key8] === "string")) {
							const err59 = {
								instancePath: instancePath + "/additionalProperties/" + key8.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/definitions/Reference/patternProperties/%5E%5C%24ref%24/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err59];
							else vErrors.push(err59);
							errors++;
						}
					}
				} else {
					const err60 = {
						instancePath: instancePath + "/additionalProperties",
						schemaPath: "#/definitions/Reference/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err60];
					else vErrors.push(err60);
					errors++;
				}
				var _valid6 = _errs98 === errors;
				if (_valid6 && valid29) {
					valid29 = false;
					passing6 = [passing6, 1];
				} else {
					if (_valid6) {
						valid29 = true;
						passing6 = 1;
					}
					const _errs103 = errors;
					if (typeof data34 !== "boolean") {
						const err61 = {
							instancePath: instancePath + "/additionalProperties",
							schemaPath: "#/properties/additionalProperties/oneOf/2/type",
							keyword: "type",
							params: { type: "boolean" },
							message: "must be boolean"
						};
						if (vErrors === null) vErrors = [err61];
						else vErrors.push(err61);
						errors++;
					}
					var _valid6 = _errs103 === errors;
					if (_valid6 && valid29) {
						valid29 = false;
						passing6 = [passing6, 2];
					} else if (_valid6) {
						valid29 = true;
						passing6 = 2;
					}
				}
				if (!valid29) {
					const err62 = {
						instancePath: instancePath + "/additionalProperties",
						schemaPath: "#/properties/additionalProperties/oneOf",
						keyword: "oneOf",
						params: { passingSchemas: passing6 },
						message: "must match exactly one schema in oneOf"
					};
					if (vErrors === null) vErrors = [err62];
					else vErrors.push(err62);
					errors++;
				} else {
					errors = _errs96;
					if (vErrors !== null) {
						if (_errs96) vErrors.length = _errs96;
						else vErrors = null;
					}
				}
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err63 = {
						instancePath: instancePath + "/description",
						schemaPath: "#/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err63];
					else vErrors.push(err63);
					errors++;
				}
			}
			if (data.format !== void 0) {
				if (typeof data.format !== "string") {
					const err64 = {
						instancePath: instancePath + "/format",
						schemaPath: "#/properties/format/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err64];
					else vErrors.push(err64);
					errors++;
				}
			}
			if (data.nullable !== void 0) {
				if (typeof data.nullable !== "boolean") {
					const err65 = {
						instancePath: instancePath + "/nullable",
						schemaPath: "#/properties/nullable/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err65];
					else vErrors.push(err65);
					errors++;
				}
			}
			if (data.discriminator !== void 0) {
				let data39 = data.discriminator;
				if (data39 && typeof data39 == "object" && !Array.isArray(data39)) {
					if (data39.propertyName === void 0) {
						const err66 = {
							instancePath: instancePath + "/discriminator",
							schemaPath: "#/definitions/Discriminator/required",
							keyword: "required",
							params: { missingProperty: "propertyName" },
							message: "must have required property 'propertyName'"
						};
						if (vErrors === null) vErrors = [err66];
						else vErrors.push(err66);
						errors++;
					}
					if (data39.propertyName !== void 0) {
						if (typeof data39.propertyName !== "string") {
							const err67 = {
								instancePath: instancePath + "/discriminator/propertyName",
								schemaPath: "#/definitions/Discriminator/properties/propertyName/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err67];
							else vErrors.push(err67);
							errors++;
						}
					}
					if (data39.mapping !== void 0) {
						let data41 = data39.mapping;
						if (data41 && typeof data41 == "object" && !Array.isArray(data41)) {
							for (const key9 in data41) if (typeof data41[key9] !== "string") {
								const err68 = {
									instancePath: instancePath + "/discriminator/mapping/" + key9.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/definitions/Discriminator/properties/mapping/additionalProperties/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err68];
								else vErrors.push(err68);
								errors++;
							}
						} else {
							const err69 = {
								instancePath: instancePath + "/discriminator/mapping",
								schemaPath: "#/definitions/Discriminator/properties/mapping/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err69];
							else vErrors.push(err69);
							errors++;
						}
					}
				} else {
					const err70 = {
						instancePath: instancePath + "/discriminator",
						schemaPath: "#/definitions/Discriminator/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err70];
					else vErrors.push(err70);
					errors++;
				}
			}
			if (data.readOnly !== void 0) {
				if (typeof data.readOnly !== "boolean") {
					const err71 = {
						instancePath: instancePath + "/readOnly",
						schemaPath: "#/properties/readOnly/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err71];
					else vErrors.push(err71);
					errors++;
				}
			}
			if (data.writeOnly !== void 0) {
				if (typeof data.writeOnly !== "boolean") {
					const err72 = {
						instancePath: instancePath + "/writeOnly",
						schemaPath: "#/properties/writeOnly/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err72];
					else vErrors.push(err72);
					errors++;
				}
			}
			if (data.externalDocs !== void 0) {
				let data45 = data.externalDocs;
				if (data45 && typeof data45 == "object" && !Array.isArray(data45)) {
					if (data45.url === void 0) {
						const err73 = {
							instancePath: instancePath + "/externalDocs",
							schemaPath: "#/definitions/ExternalDocumentation/required",
							keyword: "required",
							params: { missingProperty: "url" },
							message: "must have required property 'url'"
						};
						if (vErrors === null) vErrors = [err73];
						else vErrors.push(err73);
						errors++;
					}
					for (const key10 in data45) if (!(key10 === "description" || key10 === "url" || pattern0.test(key10))) {
						const err74 = {
							instancePath: instancePath + "/externalDocs",
							schemaPath: "#/definitions/ExternalDocumentation/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key10 },
							message: "must NOT have additional properties"
						};
						if (vErrors === null) vErrors = [err74];
						else vErrors.push(err74);
						errors++;
					}
					if (data45.description !== void 0) {
						if (typeof data45.description !== "string") {
							const err75 = {
								instancePath: instancePath + "/externalDocs/description",
								schemaPath: "#/definitions/ExternalDocumentation/properties/description/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err75];
							else vErrors.push(err75);
							errors++;
						}
					}
					if (data45.url !== void 0) {
						if (!(typeof data45.url === "string")) {
							const err76 = {
								instancePath: instancePath + "/externalDocs/url",
								schemaPath: "#/definitions/ExternalDocumentation/properties/url/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err76];
							else vErrors.push(err76);
							errors++;
						}
					}
				} else {
					const err77 = {
						instancePath: instancePath + "/externalDocs",
						schemaPath: "#/definitions/ExternalDocumentation/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err77];
					else vErrors.push(err77);
					errors++;
				}
			}
			if (data.deprecated !== void 0) {
				if (typeof data.deprecated !== "boolean") {
					const err78 = {
						instancePath: instancePath + "/deprecated",
						schemaPath: "#/properties/deprecated/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err78];
					else vErrors.push(err78);
					errors++;
				}
			}
			if (data.xml !== void 0) {
				let data49 = data.xml;
				if (data49 && typeof data49 == "object" && !Array.isArray(data49)) {
					for (const key11 in data49) if (!(key11 === "name" || key11 === "namespace" || key11 === "prefix" || key11 === "attribute" || key11 === "wrapped" || pattern0.test(key11))) {
						const err79 = {
							instancePath: instancePath + "/xml",
							schemaPath: "#/definitions/XML/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key11 },
							message: "must NOT have additional properties"
						};
						if (vErrors === null) vErrors = [err79];
						else vErrors.push(err79);
						errors++;
					}
					if (data49.name !== void 0) {
						if (typeof data49.name !== "string") {
							const err80 = {
								instancePath: instancePath + "/xml/name",
								schemaPath: "#/definitions/XML/properties/name/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err80];
							else vErrors.push(err80);
							errors++;
						}
					}
					if (data49.namespace !== void 0) {
						if (!(typeof data49.namespace === "string")) {
							const err81 = {
								instancePath: instancePath + "/xml/namespace",
								schemaPath: "#/definitions/XML/properties/namespace/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err81];
							else vErrors.push(err81);
							errors++;
						}
					}
					if (data49.prefix !== void 0) {
						if (typeof data49.prefix !== "string") {
							const err82 = {
								instancePath: instancePath + "/xml/prefix",
								schemaPath: "#/definitions/XML/properties/prefix/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err82];
							else vErrors.push(err82);
							errors++;
						}
					}
					if (data49.attribute !== void 0) {
						if (typeof data49.attribute !== "boolean") {
							const err83 = {
								instancePath: instancePath + "/xml/attribute",
								schemaPath: "#/definitions/XML/properties/attribute/type",
								keyword: "type",
								params: { type: "boolean" },
								message: "must be boolean"
							};
							if (vErrors === null) vErrors = [err83];
							else vErrors.push(err83);
							errors++;
						}
					}
					if (data49.wrapped !== void 0) {
						if (typeof data49.wrapped !== "boolean") {
							const err84 = {
								instancePath: instancePath + "/xml/wrapped",
								schemaPath: "#/definitions/XML/properties/wrapped/type",
								keyword: "type",
								params: { type: "boolean" },
								message: "must be boolean"
							};
							if (vErrors === null) vErrors = [err84];
							else vErrors.push(err84);
							errors++;
						}
					}
				} else {
					const err85 = {
						instancePath: instancePath + "/xml",
						schemaPath: "#/definitions/XML/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err85];
					else vErrors.push(err85);
					errors++;
				}
			}
		} else {
			const err86 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err86];
			else vErrors.push(err86);
			errors++;
		}
		validate21.errors = vErrors;
		return errors === 0;
	}
	var schema44 = {
		"type": "object",
		"properties": {
			"contentType": { "type": "string" },
			"headers": {
				"type": "object",
				"additionalProperties": { "$ref": "#/definitions/Header" }
			},
			"style": {
				"type": "string",
				"enum": [
					"form",
					"spaceDelimited",
					"pipeDelimited",
					"deepObject"
				]
			},
			"explode": { "type": "boolean" },
			"allowReserved": {
				"type": "boolean",
				"default": false
			}
		},
		"additionalProperties": false
	};
	var schema45 = {
		"type": "object",
		"properties": {
			"description": { "type": "string" },
			"required": {
				"type": "boolean",
				"default": false
			},
			"deprecated": {
				"type": "boolean",
				"default": false
			},
			"allowEmptyValue": {
				"type": "boolean",
				"default": false
			},
			"style": {
				"type": "string",
				"enum": ["simple"],
				"default": "simple"
			},
			"explode": { "type": "boolean" },
			"allowReserved": {
				"type": "boolean",
				"default": false
			},
			"schema": { "oneOf": [{ "$ref": "#/definitions/Schema" }, { "$ref": "#/definitions/Reference" }] },
			"content": {
				"type": "object",
				"additionalProperties": { "$ref": "#/definitions/MediaType" },
				"minProperties": 1,
				"maxProperties": 1
			},
			"example": {},
			"examples": {
				"type": "object",
				"additionalProperties": { "oneOf": [{ "$ref": "#/definitions/Example" }, { "$ref": "#/definitions/Reference" }] }
			}
		},
		"patternProperties": { "^x-": {} },
		"additionalProperties": false,
		"allOf": [{ "$ref": "#/definitions/ExampleXORExamples" }, { "$ref": "#/definitions/SchemaXORContent" }]
	};
	var wrapper7 = { validate: validate23 };
	function validate26(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		const _errs3 = errors;
		const _errs4 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.example === void 0 && "example" || data.examples === void 0 && "examples") {
				const err0 = {};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
		}
		if (_errs4 === errors) {
			const err1 = {
				instancePath,
				schemaPath: "#/definitions/ExampleXORExamples/not",
				keyword: "not",
				params: {},
				message: "must NOT be valid"
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		} else {
			errors = _errs3;
			if (vErrors !== null) {
				if (_errs3) vErrors.length = _errs3;
				else vErrors = null;
			}
		}
		const _errs7 = errors;
		const _errs8 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.schema === void 0 && "schema" || data.content === void 0 && "content") {
				const err2 = {};
				if (vErrors === null) vErrors = [err2];
				else vErrors.push(err2);
				errors++;
			}
		}
		if (_errs8 === errors) {
			const err3 = {
				instancePath,
				schemaPath: "#/definitions/SchemaXORContent/not",
				keyword: "not",
				params: {},
				message: "must NOT be valid"
			};
			if (vErrors === null) vErrors = [err3];
			else vErrors.push(err3);
			errors++;
		} else {
			errors = _errs7;
			if (vErrors !== null) {
				if (_errs7) vErrors.length = _errs7;
				else vErrors = null;
			}
		}
		const _errs9 = errors;
		let valid5 = false;
		let passing0 = null;
		const _errs10 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.schema === void 0) {
				const err4 = {
					instancePath,
					schemaPath: "#/definitions/SchemaXORContent/oneOf/0/required",
					keyword: "required",
					params: { missingProperty: "schema" },
					message: "must have required property 'schema'"
				};
				if (vErrors === null) vErrors = [err4];
				else vErrors.push(err4);
				errors++;
			}
		}
		var _valid0 = _errs10 === errors;
		if (_valid0) {
			valid5 = true;
			passing0 = 0;
		}
		const _errs11 = errors;
		const _errs13 = errors;
		const _errs14 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.style === void 0 && "style") {
				const err5 = {};
				if (vErrors === null) vErrors = [err5];
				else vErrors.push(err5);
				errors++;
			}
		}
		if (_errs14 === errors) {
			const err6 = {
				instancePath,
				schemaPath: "#/definitions/SchemaXORContent/oneOf/1/allOf/0/not",
				keyword: "not",
				params: {},
				message: "must NOT be valid"
			};
			if (vErrors === null) vErrors = [err6];
			else vErrors.push(err6);
			errors++;
		} else {
			errors = _errs13;
			if (vErrors !== null) {
				if (_errs13) vErrors.length = _errs13;
				else vErrors = null;
			}
		}
		const _errs16 = errors;
		const _errs17 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.explode === void 0 && "explode") {
				const err7 = {};
				if (vErrors === null) vErrors = [err7];
				else vErrors.push(err7);
				errors++;
			}
		}
		if (_errs17 === errors) {
			const err8 = {
				instancePath,
				schemaPath: "#/definitions/SchemaXORContent/oneOf/1/allOf/1/not",
				keyword: "not",
				params: {},
				message: "must NOT be valid"
			};
			if (vErrors === null) vErrors = [err8];
			else vErrors.push(err8);
			errors++;
		} else {
			errors = _errs16;
			if (vErrors !== null) {
				if (_errs16) vErrors.length = _errs16;
				else vErrors = null;
			}
		}
		const _errs19 = errors;
		const _errs20 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.allowReserved === void 0 && "allowReserved") {
				const err9 = {};
				if (vErrors === null) vErrors = [err9];
				else vErrors.push(err9);
				errors++;
			}
		}
		if (_errs20 === errors) {
			const err10 = {
				instancePath,
				schemaPath: "#/definitions/SchemaXORContent/oneOf/1/allOf/2/not",
				keyword: "not",
				params: {},
				message: "must NOT be valid"
			};
			if (vErrors === null) vErrors = [err10];
			else vErrors.push(err10);
			errors++;
		} else {
			errors = _errs19;
			if (vErrors !== null) {
				if (_errs19) vErrors.length = _errs19;
				else vErrors = null;
			}
		}
		const _errs22 = errors;
		const _errs23 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.example === void 0 && "example") {
				const err11 = {};
				if (vErrors === null) vErrors = [err11];
				else vErrors.push(err11);
				errors++;
			}
		}
		if (_errs23 === errors) {
			const err12 = {
				instancePath,
				schemaPath: "#/definitions/SchemaXORContent/oneOf/1/allOf/3/not",
				keyword: "not",
				params: {},
				message: "must NOT be valid"
			};
			if (vErrors === null) vErrors = [err12];
			else vErrors.push(err12);
			errors++;
		} else {
			errors = _errs22;
			if (vErrors !== null) {
				if (_errs22) vErrors.length = _errs22;
				else vErrors = null;
			}
		}
		const _errs25 = errors;
		const _errs26 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.examples === void 0 && "examples") {
				const err13 = {};
				if (vErrors === null) vErrors = [err13];
				else vErrors.push(err13);
				errors++;
			}
		}
		if (_errs26 === errors) {
			const err14 = {
				instancePath,
				schemaPath: "#/definitions/SchemaXORContent/oneOf/1/allOf/4/not",
				keyword: "not",
				params: {},
				message: "must NOT be valid"
			};
			if (vErrors === null) vErrors = [err14];
			else vErrors.push(err14);
			errors++;
		} else {
			errors = _errs25;
			if (vErrors !== null) {
				if (_errs25) vErrors.length = _errs25;
				else vErrors = null;
			}
		}
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.content === void 0) {
				const err15 = {
					instancePath,
					schemaPath: "#/definitions/SchemaXORContent/oneOf/1/required",
					keyword: "required",
					params: { missingProperty: "content" },
					message: "must have required property 'content'"
				};
				if (vErrors === null) vErrors = [err15];
				else vErrors.push(err15);
				errors++;
			}
		}
		var _valid0 = _errs11 === errors;
		if (_valid0 && valid5) {
			valid5 = false;
			passing0 = [passing0, 1];
		} else if (_valid0) {
			valid5 = true;
			passing0 = 1;
		}
		if (!valid5) {
			const err16 = {
				instancePath,
				schemaPath: "#/definitions/SchemaXORContent/oneOf",
				keyword: "oneOf",
				params: { passingSchemas: passing0 },
				message: "must match exactly one schema in oneOf"
			};
			if (vErrors === null) vErrors = [err16];
			else vErrors.push(err16);
			errors++;
		} else {
			errors = _errs9;
			if (vErrors !== null) {
				if (_errs9) vErrors.length = _errs9;
				else vErrors = null;
			}
		}
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!(func3.call(schema45.properties, key0) || pattern0.test(key0))) {
				const err17 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err17];
				else vErrors.push(err17);
				errors++;
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err18 = {
						instancePath: instancePath + "/description",
						schemaPath: "#/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err18];
					else vErrors.push(err18);
					errors++;
				}
			}
			if (data.required !== void 0) {
				if (typeof data.required !== "boolean") {
					const err19 = {
						instancePath: instancePath + "/required",
						schemaPath: "#/properties/required/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err19];
					else vErrors.push(err19);
					errors++;
				}
			}
			if (data.deprecated !== void 0) {
				if (typeof data.deprecated !== "boolean") {
					const err20 = {
						instancePath: instancePath + "/deprecated",
						schemaPath: "#/properties/deprecated/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err20];
					else vErrors.push(err20);
					errors++;
				}
			}
			if (data.allowEmptyValue !== void 0) {
				if (typeof data.allowEmptyValue !== "boolean") {
					const err21 = {
						instancePath: instancePath + "/allowEmptyValue",
						schemaPath: "#/properties/allowEmptyValue/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err21];
					else vErrors.push(err21);
					errors++;
				}
			}
			if (data.style !== void 0) {
				let data4 = data.style;
				if (typeof data4 !== "string") {
					const err22 = {
						instancePath: instancePath + "/style",
						schemaPath: "#/properties/style/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err22];
					else vErrors.push(err22);
					errors++;
				}
				if (!(data4 === "simple")) {
					const err23 = {
						instancePath: instancePath + "/style",
						schemaPath: "#/properties/style/enum",
						keyword: "enum",
						params: { allowedValues: schema45.properties.style.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err23];
					else vErrors.push(err23);
					errors++;
				}
			}
			if (data.explode !== void 0) {
				if (typeof data.explode !== "boolean") {
					const err24 = {
						instancePath: instancePath + "/explode",
						schemaPath: "#/properties/explode/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err24];
					else vErrors.push(err24);
					errors++;
				}
			}
			if (data.allowReserved !== void 0) {
				if (typeof data.allowReserved !== "boolean") {
					const err25 = {
						instancePath: instancePath + "/allowReserved",
						schemaPath: "#/properties/allowReserved/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err25];
					else vErrors.push(err25);
					errors++;
				}
			}
			if (data.schema !== void 0) {
				let data7 = data.schema;
				const _errs43 = errors;
				let valid13 = false;
				let passing1 = null;
				const _errs44 = errors;
				if (!validate21(data7, {
					instancePath: instancePath + "/schema",
					parentData: data,
					parentDataProperty: "schema",
					rootData
				})) {
					vErrors = vErrors === null ? validate21.errors : vErrors.concat(validate21.errors);
					errors = vErrors.length;
				}
				var _valid1 = _errs44 === errors;
				if (_valid1) {
					valid13 = true;
					passing1 = 0;
				}
				const _errs45 = errors;
				if (data7 && typeof data7 == "object" && !Array.isArray(data7)) {
					if (data7.$ref === void 0) {
						const err26 = {
							instancePath: instancePath + "/schema",
							schemaPath: "#/definitions/Reference/required",
							keyword: "required",
							params: { missingProperty: "$ref" },
							message: "must have required property '$ref'"
						};
						if (vErrors === null) vErrors = [err26];
						else vErrors.push(err26);
						errors++;
					}
					for (const key1 in data7) if (pattern17.test(key1)) {
						if (!(typeof data7[key1] === "string")) {
							const err27 = {
								instancePath: instancePath + "/schema/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/definitions/Reference/patternProperties/%5E%5C%24ref%24/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err27];
							else vErrors.push(err27);
							errors++;
						}
					}
				} else {
					const err28 = {
						instancePath: instancePath + "/schema",
						schemaPath: "#/definitions/Reference/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err28];
					else vErrors.push(err28);
					errors++;
				}
				var _valid1 = _errs45 === errors;
				if (_valid1 && valid13) {
					valid13 = false;
					passing1 = [passing1, 1];
				} else if (_valid1) {
					valid13 = true;
					passing1 = 1;
				}
				if (!valid13) {
					const err29 = {
						instancePath: instancePath + "/schema",
						schemaPath: "#/properties/schema/oneOf",
						keyword: "oneOf",
						params: { passingSchemas: passing1 },
						message: "must match exactly one schema in oneOf"
					};
					if (vErrors === null) vErrors = [err29];
					else vErrors.push(err29);
					errors++;
				} else {
					errors = _errs43;
					if (vErrors !== null) {
						if (_errs43) vErrors.length = _errs43;
						else vErrors = null;
					}
				}
			}
			if (data.content !== void 0) {
				let data9 = data.content;
				if (data9 && typeof data9 == "object" && !Array.isArray(data9)) {
					if (Object.keys(data9).length > 1) {
						const err30 = {
							instancePath: instancePath + "/content",
							schemaPath: "#/properties/content/maxProperties",
							keyword: "maxProperties",
							params: { limit: 1 },
							message: "must NOT have more than 1 properties"
						};
						if (vErrors === null) vErrors = [err30];
						else vErrors.push(err30);
						errors++;
					}
					if (Object.keys(data9).length < 1) {
						const err31 = {
							instancePath: instancePath + "/content",
							schemaPath: "#/properties/content/minProperties",
							keyword: "minProperties",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 properties"
						};
						if (vErrors === null) vErrors = [err31];
						else vErrors.push(err31);
						errors++;
					}
					for (const key2 in data9) if (!wrapper7.validate(data9[key2], {
						instancePath: instancePath + "/content/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
						parentData: data9,
						parentDataProperty: key2,
						rootData
					})) {
						vErrors = vErrors === null ? wrapper7.validate.errors : vErrors.concat(wrapper7.validate.errors);
						errors = vErrors.length;
					}
				} else {
					const err32 = {
						instancePath: instancePath + "/content",
						schemaPath: "#/properties/content/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err32];
					else vErrors.push(err32);
					errors++;
				}
			}
			if (data.examples !== void 0) {
				let data11 = data.examples;
				if (data11 && typeof data11 == "object" && !Array.isArray(data11)) for (const key3 in data11) {
					let data12 = data11[key3];
					const _errs58 = errors;
					let valid18 = false;
					let passing2 = null;
					const _errs59 = errors;
					if (data12 && typeof data12 == "object" && !Array.isArray(data12)) {
						for (const key4 in data12) if (!(key4 === "summary" || key4 === "description" || key4 === "value" || key4 === "externalValue" || pattern0.test(key4))) {
							const err33 = {
								instancePath: instancePath + "/examples/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/definitions/Example/additionalProperties",
								keyword: "additionalProperties",
								params: { additionalProperty: key4 },
								message: "must NOT have additional properties"
							};
							if (vErrors === null) vErrors = [err33];
							else vErrors.push(err33);
							errors++;
						}
						if (data12.summary !== void 0) {
							if (typeof data12.summary !== "string") {
								const err34 = {
									instancePath: instancePath + "/examples/" + key3.replace(/~/g, "~0").replace(/\//g, "~1") + "/summary",
									schemaPath: "#/definitions/Example/properties/summary/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err34];
								else vErrors.push(err34);
								errors++;
							}
						}
						if (data12.description !== void 0) {
							if (typeof data12.description !== "string") {
								const err35 = {
									instancePath: instancePath + "/examples/" + key3.replace(/~/g, "~0").replace(/\//g, "~1") + "/description",
									schemaPath: "#/definitions/Example/properties/description/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err35];
								else vErrors.push(err35);
								errors++;
							}
						}
						if (data12.externalValue !== void 0) {
							if (!(typeof data12.externalValue === "string")) {
								const err36 = {
									instancePath: instancePath + "/examples/" + key3.replace(/~/g, "~0").replace(/\//g, "~1") + "/externalValue",
									schemaPath: "#/definitions/Example/properties/externalValue/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err36];
								else vErrors.push(err36);
								errors++;
							}
						}
					} else {
						const err37 = {
							instancePath: instancePath + "/examples/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/definitions/Example/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err37];
						else vErrors.push(err37);
						errors++;
					}
					var _valid2 = _errs59 === errors;
					if (_valid2) {
						valid18 = true;
						passing2 = 0;
					}
					const _errs69 = errors;
					if (data12 && typeof data12 == "object" && !Array.isArray(data12)) {
						if (data12.$ref === void 0) {
							const err38 = {
								instancePath: instancePath + "/examples/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/definitions/Reference/required",
								keyword: "required",
								params: { missingProperty: "$ref" },
								message: "must have required property '$ref'"
							};
							if (vErrors === null) vErrors = [err38];
							else vErrors.push(err38);
							errors++;
						}
						for (const key5 in data12) if (pattern17.test(key5)) {
							if (!(typeof data12[key5] === "string")) {
								const err39 = {
									instancePath: instancePath + "/examples/" + key3.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/definitions/Reference/patternProperties/%5E%5C%24ref%24/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err39];
								else vErrors.push(err39);
								errors++;
							}
						}
					} else {
						const err40 = {
							instancePath: instancePath + "/examples/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/definitions/Reference/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err40];
						else vErrors.push(err40);
						errors++;
					}
					var _valid2 = _errs69 === errors;
					if (_valid2 && valid18) {
						valid18 = false;
						passing2 = [passing2, 1];
					} else if (_valid2) {
						valid18 = true;
						passing2 = 1;
					}
					if (!valid18) {
						const err41 = {
							instancePath: instancePath + "/examples/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/properties/examples/additionalProperties/oneOf",
							keyword: "oneOf",
							params: { passingSchemas: passing2 },
							message: "must match exactly one schema in oneOf"
						};
						if (vErrors === null) vErrors = [err41];
						else vErrors.push(err41);
						errors++;
					} else {
						errors = _errs58;
						if (vErrors !== null) {
							if (_errs58) vErrors.length = _errs58;
							else vErrors = null;
						}
					}
				}
				else {
					const err42 = {
						instancePath: instancePath + "/examples",
						schemaPath: "#/properties/examples/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err42];
					else vErrors.push(err42);
					errors++;
				}
			}
		} else {
			const err43 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err43];
			else vErrors.push(err43);
			errors++;
		}
		validate26.errors = vErrors;
		return errors === 0;
	}
	function validate25(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!(key0 === "contentType" || key0 === "headers" || key0 === "style" || key0 === "explode" || key0 === "allowReserved")) {
				const err0 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.contentType !== void 0) {
				if (typeof data.contentType !== "string") {
					const err1 = {
						instancePath: instancePath + "/contentType",
						schemaPath: "#/properties/contentType/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
			}
			if (data.headers !== void 0) {
				let data1 = data.headers;
				if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
					for (const key1 in data1) if (!validate26(data1[key1], {
						instancePath: instancePath + "/headers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
						parentData: data1,
						parentDataProperty: key1,
						rootData
					})) {
						vErrors = vErrors === null ? validate26.errors : vErrors.concat(validate26.errors);
						errors = vErrors.length;
					}
				} else {
					const err2 = {
						instancePath: instancePath + "/headers",
						schemaPath: "#/properties/headers/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.style !== void 0) {
				let data3 = data.style;
				if (typeof data3 !== "string") {
					const err3 = {
						instancePath: instancePath + "/style",
						schemaPath: "#/properties/style/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
				if (!(data3 === "form" || data3 === "spaceDelimited" || data3 === "pipeDelimited" || data3 === "deepObject")) {
					const err4 = {
						instancePath: instancePath + "/style",
						schemaPath: "#/properties/style/enum",
						keyword: "enum",
						params: { allowedValues: schema44.properties.style.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.explode !== void 0) {
				if (typeof data.explode !== "boolean") {
					const err5 = {
						instancePath: instancePath + "/explode",
						schemaPath: "#/properties/explode/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.allowReserved !== void 0) {
				if (typeof data.allowReserved !== "boolean") {
					const err6 = {
						instancePath: instancePath + "/allowReserved",
						schemaPath: "#/properties/allowReserved/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
			}
		} else {
			const err7 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err7];
			else vErrors.push(err7);
			errors++;
		}
		validate25.errors = vErrors;
		return errors === 0;
	}
	function validate23(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		const _errs3 = errors;
		const _errs4 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.example === void 0 && "example" || data.examples === void 0 && "examples") {
				const err0 = {};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
		}
		if (_errs4 === errors) {
			const err1 = {
				instancePath,
				schemaPath: "#/definitions/ExampleXORExamples/not",
				keyword: "not",
				params: {},
				message: "must NOT be valid"
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		} else {
			errors = _errs3;
			if (vErrors !== null) {
				if (_errs3) vErrors.length = _errs3;
				else vErrors = null;
			}
		}
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!(key0 === "schema" || key0 === "example" || key0 === "examples" || key0 === "encoding" || pattern0.test(key0))) {
				const err2 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err2];
				else vErrors.push(err2);
				errors++;
			}
			if (data.schema !== void 0) {
				let data0 = data.schema;
				const _errs7 = errors;
				let valid4 = false;
				let passing0 = null;
				const _errs8 = errors;
				if (!validate21(data0, {
					instancePath: instancePath + "/schema",
					parentData: data,
					parentDataProperty: "schema",
					rootData
				})) {
					vErrors = vErrors === null ? validate21.errors : vErrors.concat(validate21.errors);
					errors = vErrors.length;
				}
				var _valid0 = _errs8 === errors;
				if (_valid0) {
					valid4 = true;
					passing0 = 0;
				}
				const _errs9 = errors;
				if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
					if (data0.$ref === void 0) {
						const err3 = {
							instancePath: instancePath + "/schema",
							schemaPath: "#/definitions/Reference/required",
							keyword: "required",
							params: { missingProperty: "$ref" },
							message: "must have required property '$ref'"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
					for (const key1 in data0) if (pattern17.test(key1)) {
						if (!(typeof data0[key1] === "string")) {
							const err4 = {
								instancePath: instancePath + "/schema/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/definitions/Reference/patternProperties/%5E%5C%24ref%24/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err4];
							else vErrors.push(err4);
							errors++;
						}
					}
				} else {
					const err5 = {
						instancePath: instancePath + "/schema",
						schemaPath: "#/definitions/Reference/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
				var _valid0 = _errs9 === errors;
				if (_valid0 && valid4) {
					valid4 = false;
					passing0 = [passing0, 1];
				} else if (_valid0) {
					valid4 = true;
					passing0 = 1;
				}
				if (!valid4) {
					const err6 = {
						instancePath: instancePath + "/schema",
						schemaPath: "#/properties/schema/oneOf",
						keyword: "oneOf",
						params: { passingSchemas: passing0 },
						message: "must match exactly one schema in oneOf"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				} else {
					errors = _errs7;
					if (vErrors !== null) {
						if (_errs7) vErrors.length = _errs7;
						else vErrors = null;
					}
				}
			}
			if (data.examples !== void 0) {
				let data2 = data.examples;
				if (data2 && typeof data2 == "object" && !Array.isArray(data2)) for (const key2 in data2) {
					let data3 = data2[key2];
					const _errs18 = errors;
					let valid8 = false;
					let passing1 = null;
					const _errs19 = errors;
					if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
						for (const key3 in data3) if (!(key3 === "summary" || key3 === "description" || key3 === "value" || key3 === "externalValue" || pattern0.test(key3))) {
							const err7 = {
								instancePath: instancePath + "/examples/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/definitions/Example/additionalProperties",
								keyword: "additionalProperties",
								params: { additionalProperty: key3 },
								message: "must NOT have additional properties"
							};
							if (vErrors === null) vErrors = [err7];
							else vErrors.push(err7);
							errors++;
						}
						if (data3.summary !== void 0) {
							if (typeof data3.summary !== "string") {
								const err8 = {
									instancePath: instancePath + "/examples/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/summary",
									schemaPath: "#/definitions/Example/properties/summary/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err8];
								else vErrors.push(err8);
								errors++;
							}
						}
						if (data3.description !== void 0) {
							if (typeof data3.description !== "string") {
								const err9 = {
									instancePath: instancePath + "/examples/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/description",
									schemaPath: "#/definitions/Example/properties/description/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err9];
								else vErrors.push(err9);
								errors++;
							}
						}
						if (data3.externalValue !== void 0) {
							if (!(typeof data3.externalValue === "string")) {
								const err10 = {
									instancePath: instancePath + "/examples/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/externalValue",
									schemaPath: "#/definitions/Example/properties/externalValue/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err10];
								else vErrors.push(err10);
								errors++;
							}
						}
					} else {
						const err11 = {
							instancePath: instancePath + "/examples/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/definitions/Example/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err11];
						else vErrors.push(err11);
						errors++;
					}
					var _valid1 = _errs19 === errors;
					if (_valid1) {
						valid8 = true;
						passing1 = 0;
					}
					const _errs29 = errors;
					if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
						if (data3.$ref === void 0) {
							const err12 = {
								instancePath: instancePath + "/examples/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/definitions/Reference/required",
								keyword: "required",
								params: { missingProperty: "$ref" },
								message: "must have required property '$ref'"
							};
							if (vErrors === null) vErrors = [err12];
							else vErrors.push(err12);
							errors++;
						}
						for (const key4 in data3) if (pattern17.test(key4)) {
							if (!(typeof data3[key4] === "string")) {
								const err13 = {
									instancePath: instancePath + "/examples/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/definitions/Reference/patternProperties/%5E%5C%24ref%24/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err13];
								else vErrors.push(err13);
								errors++;
							}
						}
					} else {
						const err14 = {
							instancePath: instancePath + "/examples/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/definitions/Reference/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err14];
						else vErrors.push(err14);
						errors++;
					}
					var _valid1 = _errs29 === errors;
					if (_valid1 && valid8) {
						valid8 = false;
						passing1 = [passing1, 1];
					} else if (_valid1) {
						valid8 = true;
						passing1 = 1;
					}
					if (!valid8) {
						const err15 = {
							instancePath: instancePath + "/examples/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/properties/examples/additionalProperties/oneOf",
							keyword: "oneOf",
							params: { passingSchemas: passing1 },
							message: "must match exactly one schema in oneOf"
						};
						if (vErrors === null) vErrors = [err15];
						else vErrors.push(err15);
						errors++;
					} else {
						errors = _errs18;
						if (vErrors !== null) {
							if (_errs18) vErrors.length = _errs18;
							else vErrors = null;
						}
					}
				}
				else {
					const err16 = {
						instancePath: instancePath + "/examples",
						schemaPath: "#/properties/examples/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err16];
					else vErrors.push(err16);
					errors++;
				}
			}
			if (data.encoding !== void 0) {
				let data8 = data.encoding;
				if (data8 && typeof data8 == "object" && !Array.isArray(data8)) {
					for (const key5 in data8) if (!validate25(data8[key5], {
						instancePath: instancePath + "/encoding/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),
						parentData: data8,
						parentDataProperty: key5,
						rootData
					})) {
						vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
						errors = vErrors.length;
					}
				} else {
					const err17 = {
						instancePath: instancePath + "/encoding",
						schemaPath: "#/properties/encoding/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err17];
					else vErrors.push(err17);
					errors++;
				}
			}
		} else {
			const err18 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err18];
			else vErrors.push(err18);
			errors++;
		}
		validate23.errors = vErrors;
		return errors === 0;
	}
	function validate20(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		const _errs3 = errors;
		const _errs4 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.example === void 0 && "example" || data.examples === void 0 && "examples") {
				const err0 = {};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
		}
		if (_errs4 === errors) {
			const err1 = {
				instancePath,
				schemaPath: "#/definitions/ExampleXORExamples/not",
				keyword: "not",
				params: {},
				message: "must NOT be valid"
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		} else {
			errors = _errs3;
			if (vErrors !== null) {
				if (_errs3) vErrors.length = _errs3;
				else vErrors = null;
			}
		}
		const _errs7 = errors;
		const _errs8 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.schema === void 0 && "schema" || data.content === void 0 && "content") {
				const err2 = {};
				if (vErrors === null) vErrors = [err2];
				else vErrors.push(err2);
				errors++;
			}
		}
		if (_errs8 === errors) {
			const err3 = {
				instancePath,
				schemaPath: "#/definitions/SchemaXORContent/not",
				keyword: "not",
				params: {},
				message: "must NOT be valid"
			};
			if (vErrors === null) vErrors = [err3];
			else vErrors.push(err3);
			errors++;
		} else {
			errors = _errs7;
			if (vErrors !== null) {
				if (_errs7) vErrors.length = _errs7;
				else vErrors = null;
			}
		}
		const _errs9 = errors;
		let valid5 = false;
		let passing0 = null;
		const _errs10 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.schema === void 0) {
				const err4 = {
					instancePath,
					schemaPath: "#/definitions/SchemaXORContent/oneOf/0/required",
					keyword: "required",
					params: { missingProperty: "schema" },
					message: "must have required property 'schema'"
				};
				if (vErrors === null) vErrors = [err4];
				else vErrors.push(err4);
				errors++;
			}
		}
		var _valid0 = _errs10 === errors;
		if (_valid0) {
			valid5 = true;
			passing0 = 0;
		}
		const _errs11 = errors;
		const _errs13 = errors;
		const _errs14 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.style === void 0 && "style") {
				const err5 = {};
				if (vErrors === null) vErrors = [err5];
				else vErrors.push(err5);
				errors++;
			}
		}
		if (_errs14 === errors) {
			const err6 = {
				instancePath,
				schemaPath: "#/definitions/SchemaXORContent/oneOf/1/allOf/0/not",
				keyword: "not",
				params: {},
				message: "must NOT be valid"
			};
			if (vErrors === null) vErrors = [err6];
			else vErrors.push(err6);
			errors++;
		} else {
			errors = _errs13;
			if (vErrors !== null) {
				if (_errs13) vErrors.length = _errs13;
				else vErrors = null;
			}
		}
		const _errs16 = errors;
		const _errs17 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.explode === void 0 && "explode") {
				const err7 = {};
				if (vErrors === null) vErrors = [err7];
				else vErrors.push(err7);
				errors++;
			}
		}
		if (_errs17 === errors) {
			const err8 = {
				instancePath,
				schemaPath: "#/definitions/SchemaXORContent/oneOf/1/allOf/1/not",
				keyword: "not",
				params: {},
				message: "must NOT be valid"
			};
			if (vErrors === null) vErrors = [err8];
			else vErrors.push(err8);
			errors++;
		} else {
			errors = _errs16;
			if (vErrors !== null) {
				if (_errs16) vErrors.length = _errs16;
				else vErrors = null;
			}
		}
		const _errs19 = errors;
		const _errs20 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.allowReserved === void 0 && "allowReserved") {
				const err9 = {};
				if (vErrors === null) vErrors = [err9];
				else vErrors.push(err9);
				errors++;
			}
		}
		if (_errs20 === errors) {
			const err10 = {
				instancePath,
				schemaPath: "#/definitions/SchemaXORContent/oneOf/1/allOf/2/not",
				keyword: "not",
				params: {},
				message: "must NOT be valid"
			};
			if (vErrors === null) vErrors = [err10];
			else vErrors.push(err10);
			errors++;
		} else {
			errors = _errs19;
			if (vErrors !== null) {
				if (_errs19) vErrors.length = _errs19;
				else vErrors = null;
			}
		}
		const _errs22 = errors;
		const _errs23 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.example === void 0 && "example") {
				const err11 = {};
				if (vErrors === null) vErrors = [err11];
				else vErrors.push(err11);
				errors++;
			}
		}
		if (_errs23 === errors) {
			const err12 = {
				instancePath,
				schemaPath: "#/definitions/SchemaXORContent/oneOf/1/allOf/3/not",
				keyword: "not",
				params: {},
				message: "must NOT be valid"
			};
			if (vErrors === null) vErrors = [err12];
			else vErrors.push(err12);
			errors++;
		} else {
			errors = _errs22;
			if (vErrors !== null) {
				if (_errs22) vErrors.length = _errs22;
				else vErrors = null;
			}
		}
		const _errs25 = errors;
		const _errs26 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.examples === void 0 && "examples") {
				const err13 = {};
				if (vErrors === null) vErrors = [err13];
				else vErrors.push(err13);
				errors++;
			}
		}
		if (_errs26 === errors) {
			const err14 = {
				instancePath,
				schemaPath: "#/definitions/SchemaXORContent/oneOf/1/allOf/4/not",
				keyword: "not",
				params: {},
				message: "must NOT be valid"
			};
			if (vErrors === null) vErrors = [err14];
			else vErrors.push(err14);
			errors++;
		} else {
			errors = _errs25;
			if (vErrors !== null) {
				if (_errs25) vErrors.length = _errs25;
				else vErrors = null;
			}
		}
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.content === void 0) {
				const err15 = {
					instancePath,
					schemaPath: "#/definitions/SchemaXORContent/oneOf/1/required",
					keyword: "required",
					params: { missingProperty: "content" },
					message: "must have required property 'content'"
				};
				if (vErrors === null) vErrors = [err15];
				else vErrors.push(err15);
				errors++;
			}
		}
		var _valid0 = _errs11 === errors;
		if (_valid0 && valid5) {
			valid5 = false;
			passing0 = [passing0, 1];
		} else if (_valid0) {
			valid5 = true;
			passing0 = 1;
		}
		if (!valid5) {
			const err16 = {
				instancePath,
				schemaPath: "#/definitions/SchemaXORContent/oneOf",
				keyword: "oneOf",
				params: { passingSchemas: passing0 },
				message: "must match exactly one schema in oneOf"
			};
			if (vErrors === null) vErrors = [err16];
			else vErrors.push(err16);
			errors++;
		} else {
			errors = _errs9;
			if (vErrors !== null) {
				if (_errs9) vErrors.length = _errs9;
				else vErrors = null;
			}
		}
		const _errs29 = errors;
		let valid13 = false;
		let passing1 = null;
		const _errs30 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.required === void 0) {
				const err17 = {
					instancePath,
					schemaPath: "#/definitions/ParameterLocation/oneOf/0/required",
					keyword: "required",
					params: { missingProperty: "required" },
					message: "must have required property 'required'"
				};
				if (vErrors === null) vErrors = [err17];
				else vErrors.push(err17);
				errors++;
			}
			if (data.in !== void 0) {
				if (!(data.in === "path")) {
					const err18 = {
						instancePath: instancePath + "/in",
						schemaPath: "#/definitions/ParameterLocation/oneOf/0/properties/in/enum",
						keyword: "enum",
						params: { allowedValues: schema26.oneOf[0].properties.in.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err18];
					else vErrors.push(err18);
					errors++;
				}
			}
			if (data.style !== void 0) {
				let data1 = data.style;
				if (!(data1 === "matrix" || data1 === "label" || data1 === "simple")) {
					const err19 = {
						instancePath: instancePath + "/style",
						schemaPath: "#/definitions/ParameterLocation/oneOf/0/properties/style/enum",
						keyword: "enum",
						params: { allowedValues: schema26.oneOf[0].properties.style.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err19];
					else vErrors.push(err19);
					errors++;
				}
			}
			if (data.required !== void 0) {
				if (!(data.required === true)) {
					const err20 = {
						instancePath: instancePath + "/required",
						schemaPath: "#/definitions/ParameterLocation/oneOf/0/properties/required/enum",
						keyword: "enum",
						params: { allowedValues: schema26.oneOf[0].properties.required.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err20];
					else vErrors.push(err20);
					errors++;
				}
			}
		}
		var _valid1 = _errs30 === errors;
		if (_valid1) {
			valid13 = true;
			passing1 = 0;
		}
		const _errs34 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.in !== void 0) {
				if (!(data.in === "query")) {
					const err21 = {
						instancePath: instancePath + "/in",
						schemaPath: "#/definitions/ParameterLocation/oneOf/1/properties/in/enum",
						keyword: "enum",
						params: { allowedValues: schema26.oneOf[1].properties.in.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err21];
					else vErrors.push(err21);
					errors++;
				}
			}
			if (data.style !== void 0) {
				let data4 = data.style;
				if (!(data4 === "form" || data4 === "spaceDelimited" || data4 === "pipeDelimited" || data4 === "deepObject")) {
					const err22 = {
						instancePath: instancePath + "/style",
						schemaPath: "#/definitions/ParameterLocation/oneOf/1/properties/style/enum",
						keyword: "enum",
						params: { allowedValues: schema26.oneOf[1].properties.style.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err22];
					else vErrors.push(err22);
					errors++;
				}
			}
		}
		var _valid1 = _errs34 === errors;
		if (_valid1 && valid13) {
			valid13 = false;
			passing1 = [passing1, 1];
		} else {
			if (_valid1) {
				valid13 = true;
				passing1 = 1;
			}
			const _errs37 = errors;
			if (data && typeof data == "object" && !Array.isArray(data)) {
				if (data.in !== void 0) {
					if (!(data.in === "header")) {
						const err23 = {
							instancePath: instancePath + "/in",
							schemaPath: "#/definitions/ParameterLocation/oneOf/2/properties/in/enum",
							keyword: "enum",
							params: { allowedValues: schema26.oneOf[2].properties.in.enum },
							message: "must be equal to one of the allowed values"
						};
						if (vErrors === null) vErrors = [err23];
						else vErrors.push(err23);
						errors++;
					}
				}
				if (data.style !== void 0) {
					if (!(data.style === "simple")) {
						const err24 = {
							instancePath: instancePath + "/style",
							schemaPath: "#/definitions/ParameterLocation/oneOf/2/properties/style/enum",
							keyword: "enum",
							params: { allowedValues: schema26.oneOf[2].properties.style.enum },
							message: "must be equal to one of the allowed values"
						};
						if (vErrors === null) vErrors = [err24];
						else vErrors.push(err24);
						errors++;
					}
				}
			}
			var _valid1 = _errs37 === errors;
			if (_valid1 && valid13) {
				valid13 = false;
				passing1 = [passing1, 2];
			} else {
				if (_valid1) {
					valid13 = true;
					passing1 = 2;
				}
				const _errs40 = errors;
				if (data && typeof data == "object" && !Array.isArray(data)) {
					if (data.in !== void 0) {
						if (!(data.in === "cookie")) {
							const err25 = {
								instancePath: instancePath + "/in",
								schemaPath: "#/definitions/ParameterLocation/oneOf/3/properties/in/enum",
								keyword: "enum",
								params: { allowedValues: schema26.oneOf[3].properties.in.enum },
								message: "must be equal to one of the allowed values"
							};
							if (vErrors === null) vErrors = [err25];
							else vErrors.push(err25);
							errors++;
						}
					}
					if (data.style !== void 0) {
						if (!(data.style === "form")) {
							const err26 = {
								instancePath: instancePath + "/style",
								schemaPath: "#/definitions/ParameterLocation/oneOf/3/properties/style/enum",
								keyword: "enum",
								params: { allowedValues: schema26.oneOf[3].properties.style.enum },
								message: "must be equal to one of the allowed values"
							};
							if (vErrors === null) vErrors = [err26];
							else vErrors.push(err26);
							errors++;
						}
					}
				}
				var _valid1 = _errs40 === errors;
				if (_valid1 && valid13) {
					valid13 = false;
					passing1 = [passing1, 3];
				} else if (_valid1) {
					valid13 = true;
					passing1 = 3;
				}
			}
		}
		if (!valid13) {
			const err27 = {
				instancePath,
				schemaPath: "#/definitions/ParameterLocation/oneOf",
				keyword: "oneOf",
				params: { passingSchemas: passing1 },
				message: "must match exactly one schema in oneOf"
			};
			if (vErrors === null) vErrors = [err27];
			else vErrors.push(err27);
			errors++;
		} else {
			errors = _errs29;
			if (vErrors !== null) {
				if (_errs29) vErrors.length = _errs29;
				else vErrors = null;
			}
		}
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.name === void 0) {
				const err28 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "name" },
					message: "must have required property 'name'"
				};
				if (vErrors === null) vErrors = [err28];
				else vErrors.push(err28);
				errors++;
			}
			if (data.in === void 0) {
				const err29 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "in" },
					message: "must have required property 'in'"
				};
				if (vErrors === null) vErrors = [err29];
				else vErrors.push(err29);
				errors++;
			}
			for (const key0 in data) if (!(func3.call(schema23.properties, key0) || pattern0.test(key0))) {
				const err30 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err30];
				else vErrors.push(err30);
				errors++;
			}
			if (data.name !== void 0) {
				if (typeof data.name !== "string") {
					const err31 = {
						instancePath: instancePath + "/name",
						schemaPath: "#/properties/name/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err31];
					else vErrors.push(err31);
					errors++;
				}
			}
			if (data.in !== void 0) {
				if (typeof data.in !== "string") {
					const err32 = {
						instancePath: instancePath + "/in",
						schemaPath: "#/properties/in/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err32];
					else vErrors.push(err32);
					errors++;
				}
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err33 = {
						instancePath: instancePath + "/description",
						schemaPath: "#/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err33];
					else vErrors.push(err33);
					errors++;
				}
			}
			if (data.required !== void 0) {
				if (typeof data.required !== "boolean") {
					const err34 = {
						instancePath: instancePath + "/required",
						schemaPath: "#/properties/required/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err34];
					else vErrors.push(err34);
					errors++;
				}
			}
			if (data.deprecated !== void 0) {
				if (typeof data.deprecated !== "boolean") {
					const err35 = {
						instancePath: instancePath + "/deprecated",
						schemaPath: "#/properties/deprecated/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err35];
					else vErrors.push(err35);
					errors++;
				}
			}
			if (data.allowEmptyValue !== void 0) {
				if (typeof data.allowEmptyValue !== "boolean") {
					const err36 = {
						instancePath: instancePath + "/allowEmptyValue",
						schemaPath: "#/properties/allowEmptyValue/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err36];
					else vErrors.push(err36);
					errors++;
				}
			}
			if (data.style !== void 0) {
				if (typeof data.style !== "string") {
					const err37 = {
						instancePath: instancePath + "/style",
						schemaPath: "#/properties/style/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err37];
					else vErrors.push(err37);
					errors++;
				}
			}
			if (data.explode !== void 0) {
				if (typeof data.explode !== "boolean") {
					const err38 = {
						instancePath: instancePath + "/explode",
						schemaPath: "#/properties/explode/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err38];
					else vErrors.push(err38);
					errors++;
				}
			}
			if (data.allowReserved !== void 0) {
				if (typeof data.allowReserved !== "boolean") {
					const err39 = {
						instancePath: instancePath + "/allowReserved",
						schemaPath: "#/properties/allowReserved/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err39];
					else vErrors.push(err39);
					errors++;
				}
			}
			if (data.schema !== void 0) {
				let data18 = data.schema;
				const _errs63 = errors;
				let valid19 = false;
				let passing2 = null;
				const _errs64 = errors;
				if (!validate21(data18, {
					instancePath: instancePath + "/schema",
					parentData: data,
					parentDataProperty: "schema",
					rootData
				})) {
					vErrors = vErrors === null ? validate21.errors : vErrors.concat(validate21.errors);
					errors = vErrors.length;
				}
				var _valid2 = _errs64 === errors;
				if (_valid2) {
					valid19 = true;
					passing2 = 0;
				}
				const _errs65 = errors;
				if (data18 && typeof data18 == "object" && !Array.isArray(data18)) {
					if (data18.$ref === void 0) {
						const err40 = {
							instancePath: instancePath + "/schema",
							schemaPath: "#/definitions/Reference/required",
							keyword: "required",
							params: { missingProperty: "$ref" },
							message: "must have required property '$ref'"
						};
						if (vErrors === null) vErrors = [err40];
						else vErrors.push(err40);
						errors++;
					}
					for (const key1 in data18) if (pattern17.test(key1)) {
						if (!(typeof data18[key1] === "string")) {
							const err41 = {
								instancePath: instancePath + "/schema/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/definitions/Reference/patternProperties/%5E%5C%24ref%24/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err41];
							else vErrors.push(err41);
							errors++;
						}
					}
				} else {
					const err42 = {
						instancePath: instancePath + "/schema",
						schemaPath: "#/definitions/Reference/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err42];
					else vErrors.push(err42);
					errors++;
				}
				var _valid2 = _errs65 === errors;
				if (_valid2 && valid19) {
					valid19 = false;
					passing2 = [passing2, 1];
				} else if (_valid2) {
					valid19 = true;
					passing2 = 1;
				}
				if (!valid19) {
					const err43 = {
						instancePath: instancePath + "/schema",
						schemaPath: "#/properties/schema/oneOf",
						keyword: "oneOf",
						params: { passingSchemas: passing2 },
						message: "must match exactly one schema in oneOf"
					};
					if (vErrors === null) vErrors = [err43];
					else vErrors.push(err43);
					errors++;
				} else {
					errors = _errs63;
					if (vErrors !== null) {
						if (_errs63) vErrors.length = _errs63;
						else vErrors = null;
					}
				}
			}
			if (data.content !== void 0) {
				let data20 = data.content;
				if (data20 && typeof data20 == "object" && !Array.isArray(data20)) {
					if (Object.keys(data20).length > 1) {
						const err44 = {
							instancePath: instancePath + "/content",
							schemaPath: "#/properties/content/maxProperties",
							keyword: "maxProperties",
							params: { limit: 1 },
							message: "must NOT have more than 1 properties"
						};
						if (vErrors === null) vErrors = [err44];
						else vErrors.push(err44);
						errors++;
					}
					if (Object.keys(data20).length < 1) {
						const err45 = {
							instancePath: instancePath + "/content",
							schemaPath: "#/properties/content/minProperties",
							keyword: "minProperties",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 properties"
						};
						if (vErrors === null) vErrors = [err45];
						else vErrors.push(err45);
						errors++;
					}
					for (const key2 in data20) if (!validate23(data20[key2], {
						instancePath: instancePath + "/content/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
						parentData: data20,
						parentDataProperty: key2,
						rootData
					})) {
						vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
						errors = vErrors.length;
					}
				} else {
					const err46 = {
						instancePath: instancePath + "/content",
						schemaPath: "#/properties/content/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err46];
					else vErrors.push(err46);
					errors++;
				}
			}
			if (data.examples !== void 0) {
				let data22 = data.examples;
				if (data22 && typeof data22 == "object" && !Array.isArray(data22)) for (const key3 in data22) {
					let data23 = data22[key3];
					const _errs78 = errors;
					let valid24 = false;
					let passing3 = null;
					const _errs79 = errors;
					if (data23 && typeof data23 == "object" && !Array.isArray(data23)) {
						for (const key4 in data23) if (!(key4 === "summary" || key4 === "description" || key4 === "value" || key4 === "externalValue" || pattern0.test(key4))) {
							const err47 = {
								instancePath: instancePath + "/examples/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/definitions/Example/additionalProperties",
								keyword: "additionalProperties",
								params: { additionalProperty: key4 },
								message: "must NOT have additional properties"
							};
							if (vErrors === null) vErrors = [err47];
							else vErrors.push(err47);
							errors++;
						}
						if (data23.summary !== void 0) {
							if (typeof data23.summary !== "string") {
								const err48 = {
									instancePath: instancePath + "/examples/" + key3.replace(/~/g, "~0").replace(/\//g, "~1") + "/summary",
									schemaPath: "#/definitions/Example/properties/summary/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err48];
								else vErrors.push(err48);
								errors++;
							}
						}
						if (data23.description !== void 0) {
							if (typeof data23.description !== "string") {
								const err49 = {
									instancePath: instancePath + "/examples/" + key3.replace(/~/g, "~0").replace(/\//g, "~1") + "/description",
									schemaPath: "#/definitions/Example/properties/description/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err49];
								else vErrors.push(err49);
								errors++;
							}
						}
						if (data23.externalValue !== void 0) {
							if (!(typeof data23.externalValue === "string")) {
								const err50 = {
									instancePath: instancePath + "/examples/" + key3.replace(/~/g, "~0").replace(/\//g, "~1") + "/externalValue",
									schemaPath: "#/definitions/Example/properties/externalValue/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err50];
								else vErrors.push(err50);
								errors++;
							}
						}
					} else {
						const err51 = {
							instancePath: instancePath + "/examples/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/definitions/Example/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err51];
						else vErrors.push(err51);
						errors++;
					}
					var _valid3 = _errs79 === errors;
					if (_valid3) {
						valid24 = true;
						passing3 = 0;
					}
					const _errs89 = errors;
					if (data23 && typeof data23 == "object" && !Array.isArray(data23)) {
						if (data23.$ref === void 0) {
							const err52 = {
								instancePath: instancePath + "/examples/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/definitions/Reference/required",
								keyword: "required",
								params: { missingProperty: "$ref" },
								message: "must have required property '$ref'"
							};
							if (vErrors === null) vErrors = [err52];
							else vErrors.push(err52);
							errors++;
						}
						for (const key5 in data23) if (pattern17.test(key5)) {
							if (!(typeof data23[key5] === "string")) {
								const err53 = {
									instancePath: instancePath + "/examples/" + key3.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/definitions/Reference/patternProperties/%5E%5C%24ref%24/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err53];
								else vErrors.push(err53);
								errors++;
							}
						}
					} else {
						const err54 = {
							instancePath: instancePath + "/examples/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/definitions/Reference/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err54];
						else vErrors.push(err54);
						errors++;
					}
					var _valid3 = _errs89 === errors;
					if (_valid3 && valid24) {
						valid24 = false;
						passing3 = [passing3, 1];
					} else if (_valid3) {
						valid24 = true;
						passing3 = 1;
					}
					if (!valid24) {
						const err55 = {
							instancePath: instancePath + "/examples/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/properties/examples/additionalProperties/oneOf",
							keyword: "oneOf",
							params: { passingSchemas: passing3 },
							message: "must match exactly one schema in oneOf"
						};
						if (vErrors === null) vErrors = [err55];
						else vErrors.push(err55);
						errors++;
					} else {
						errors = _errs78;
						if (vErrors !== null) {
							if (_errs78) vErrors.length = _errs78;
							else vErrors = null;
						}
					}
				}
				else {
					const err56 = {
						instancePath: instancePath + "/examples",
						schemaPath: "#/properties/examples/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err56];
					else vErrors.push(err56);
					errors++;
				}
			}
		} else {
			const err57 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err57];
			else vErrors.push(err57);
			errors++;
		}
		validate20.errors = vErrors;
		return errors === 0;
	}
	var schema54 = {
		"type": "object",
		"required": ["responses"],
		"properties": {
			"tags": {
				"type": "array",
				"items": { "type": "string" }
			},
			"summary": { "type": "string" },
			"description": { "type": "string" },
			"externalDocs": { "$ref": "#/definitions/ExternalDocumentation" },
			"operationId": { "type": "string" },
			"parameters": {
				"type": "array",
				"items": { "oneOf": [{ "$ref": "#/definitions/Parameter" }, { "$ref": "#/definitions/Reference" }] },
				"uniqueItems": true
			},
			"requestBody": { "oneOf": [{ "$ref": "#/definitions/RequestBody" }, { "$ref": "#/definitions/Reference" }] },
			"responses": { "$ref": "#/definitions/Responses" },
			"callbacks": {
				"type": "object",
				"additionalProperties": { "oneOf": [{ "$ref": "#/definitions/Callback" }, { "$ref": "#/definitions/Reference" }] }
			},
			"deprecated": {
				"type": "boolean",
				"default": false
			},
			"security": {
				"type": "array",
				"items": { "$ref": "#/definitions/SecurityRequirement" }
			},
			"servers": {
				"type": "array",
				"items": { "$ref": "#/definitions/Server" }
			}
		},
		"patternProperties": { "^x-": {} },
		"additionalProperties": false
	};
	var func0 = require_equal$1.require_equal().default;
	function validate34(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.content === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "content" },
					message: "must have required property 'content'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "description" || key0 === "content" || key0 === "required" || pattern0.test(key0))) {
				const err1 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err2 = {
						instancePath: instancePath + "/description",
						schemaPath: "#/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.content !== void 0) {
				let data1 = data.content;
				if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
					for (const key1 in data1) if (!validate23(data1[key1], {
						instancePath: instancePath + "/content/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
						parentData: data1,
						parentDataProperty: key1,
						rootData
					})) {
						vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
						errors = vErrors.length;
					}
				} else {
					const err3 = {
						instancePath: instancePath + "/content",
						schemaPath: "#/properties/content/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
			if (data.required !== void 0) {
				if (typeof data.required !== "boolean") {
					const err4 = {
						instancePath: instancePath + "/required",
						schemaPath: "#/properties/required/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
		} else {
			const err5 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err5];
			else vErrors.push(err5);
			errors++;
		}
		validate34.errors = vErrors;
		return errors === 0;
	}
	var pattern44 = new RegExp("^[1-5](?:\\d{2}|XX)$", "u");
	function validate41(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		const _errs1 = errors;
		const _errs2 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.operationId === void 0 && "operationId" || data.operationRef === void 0 && "operationRef") {
				const err0 = {};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
		}
		if (_errs2 === errors) {
			const err1 = {
				instancePath,
				schemaPath: "#/not",
				keyword: "not",
				params: {},
				message: "must NOT be valid"
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		} else {
			errors = _errs1;
			if (vErrors !== null) {
				if (_errs1) vErrors.length = _errs1;
				else vErrors = null;
			}
		}
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!(key0 === "operationId" || key0 === "operationRef" || key0 === "parameters" || key0 === "requestBody" || key0 === "description" || key0 === "server" || pattern0.test(key0))) {
				const err2 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err2];
				else vErrors.push(err2);
				errors++;
			}
			if (data.operationId !== void 0) {
				if (typeof data.operationId !== "string") {
					const err3 = {
						instancePath: instancePath + "/operationId",
						schemaPath: "#/properties/operationId/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
			if (data.operationRef !== void 0) {
				if (!(typeof data.operationRef === "string")) {
					const err4 = {
						instancePath: instancePath + "/operationRef",
						schemaPath: "#/properties/operationRef/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.parameters !== void 0) {
				let data2 = data.parameters;
				if (data2 && typeof data2 == "object" && !Array.isArray(data2)) {} else {
					const err5 = {
						instancePath: instancePath + "/parameters",
						schemaPath: "#/properties/parameters/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err6 = {
						instancePath: instancePath + "/description",
						schemaPath: "#/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
			}
			if (data.server !== void 0) {
				if (!validate13(data.server, {
					instancePath: instancePath + "/server",
					parentData: data,
					parentDataProperty: "server",
					rootData
				})) {
					vErrors = vErrors === null ? validate13.errors : vErrors.concat(validate13.errors);
					errors = vErrors.length;
				}
			}
		} else {
			const err7 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err7];
			else vErrors.push(err7);
			errors++;
		}
		validate41.errors = vErrors;
		return errors === 0;
	}
	function validate38(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.description === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "description" },
					message: "must have required property 'description'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "description" || key0 === "headers" || key0 === "content" || key0 === "links" || pattern0.test(key0))) {
				const err1 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err2 = {
						instancePath: instancePath + "/description",
						schemaPath: "#/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.headers !== void 0) {
				let data1 = data.headers;
				if (data1 && typeof data1 == "object" && !Array.isArray(data1)) for (const key1 in data1) {
					let data2 = data1[key1];
					const _errs8 = errors;
					let valid2 = false;
					let passing0 = null;
					const _errs9 = errors;
					if (!validate26(data2, {
						instancePath: instancePath + "/headers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
						parentData: data1,
						parentDataProperty: key1,
						rootData
					})) {
						vErrors = vErrors === null ? validate26.errors : vErrors.concat(validate26.errors);
						errors = vErrors.length;
					}
					var _valid0 = _errs9 === errors;
					if (_valid0) {
						valid2 = true;
						passing0 = 0;
					}
					const _errs10 = errors;
					if (data2 && typeof data2 == "object" && !Array.isArray(data2)) {
						if (data2.$ref === void 0) {
							const err3 = {
								instancePath: instancePath + "/headers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/definitions/Reference/required",
								keyword: "required",
								params: { missingProperty: "$ref" },
								message: "must have required property '$ref'"
							};
							if (vErrors === null) vErrors = [err3];
							else vErrors.push(err3);
							errors++;
						}
						for (const key2 in data2) if (pattern17.test(key2)) {
							if (!(typeof data2[key2] === "string")) {
								const err4 = {
									instancePath: instancePath + "/headers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/definitions/Reference/patternProperties/%5E%5C%24ref%24/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err4];
								else vErrors.push(err4);
								errors++;
							}
						}
					} else {
						const err5 = {
							instancePath: instancePath + "/headers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/definitions/Reference/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
					var _valid0 = _errs10 === errors;
					if (_valid0 && valid2) {
						valid2 = false;
						passing0 = [passing0, 1];
					} else if (_valid0) {
						valid2 = true;
						passing0 = 1;
					}
					if (!valid2) {
						const err6 = {
							instancePath: instancePath + "/headers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/properties/headers/additionalProperties/oneOf",
							keyword: "oneOf",
							params: { passingSchemas: passing0 },
							message: "must match exactly one schema in oneOf"
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					} else {
						errors = _errs8;
						if (vErrors !== null) {
							if (_errs8) vErrors.length = _errs8;
							else vErrors = null;
						}
					}
				}
				else {
					const err7 = {
						instancePath: instancePath + "/headers",
						schemaPath: "#/properties/headers/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
			if (data.content !== void 0) {
				let data4 = data.content;
				if (data4 && typeof data4 == "object" && !Array.isArray(data4)) {
					for (const key3 in data4) if (!validate23(data4[key3], {
						instancePath: instancePath + "/content/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),
						parentData: data4,
						parentDataProperty: key3,
						rootData
					})) {
						vErrors = vErrors === null ? validate23.errors : vErrors.concat(validate23.errors);
						errors = vErrors.length;
					}
				} else {
					const err8 = {
						instancePath: instancePath + "/content",
						schemaPath: "#/properties/content/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
			}
			if (data.links !== void 0) {
				let data6 = data.links;
				if (data6 && typeof data6 == "object" && !Array.isArray(data6)) for (const key4 in data6) {
					let data7 = data6[key4];
					const _errs23 = errors;
					let valid7 = false;
					let passing1 = null;
					const _errs24 = errors;
					if (!validate41(data7, {
						instancePath: instancePath + "/links/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),
						parentData: data6,
						parentDataProperty: key4,
						rootData
					})) {
						vErrors = vErrors === null ? validate41.errors : vErrors.concat(validate41.errors);
						errors = vErrors.length;
					}
					var _valid1 = _errs24 === errors;
					if (_valid1) {
						valid7 = true;
						passing1 = 0;
					}
					const _errs25 = errors;
					if (data7 && typeof data7 == "object" && !Array.isArray(data7)) {
						if (data7.$ref === void 0) {
							const err9 = {
								instancePath: instancePath + "/links/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/definitions/Reference/required",
								keyword: "required",
								params: { missingProperty: "$ref" },
								message: "must have required property '$ref'"
							};
							if (vErrors === null) vErrors = [err9];
							else vErrors.push(err9);
							errors++;
						}
						for (const key5 in data7) if (pattern17.test(key5)) {
							if (!(typeof data7[key5] === "string")) {
								const err10 = {
									instancePath: instancePath + "/links/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/definitions/Reference/patternProperties/%5E%5C%24ref%24/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err10];
								else vErrors.push(err10);
								errors++;
							}
						}
					} else {
						const err11 = {
							instancePath: instancePath + "/links/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/definitions/Reference/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err11];
						else vErrors.push(err11);
						errors++;
					}
					var _valid1 = _errs25 === errors;
					if (_valid1 && valid7) {
						valid7 = false;
						passing1 = [passing1, 1];
					} else if (_valid1) {
						valid7 = true;
						passing1 = 1;
					}
					if (!valid7) {
						const err12 = {
							instancePath: instancePath + "/links/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/properties/links/additionalProperties/oneOf",
							keyword: "oneOf",
							params: { passingSchemas: passing1 },
							message: "must match exactly one schema in oneOf"
						};
						if (vErrors === null) vErrors = [err12];
						else vErrors.push(err12);
						errors++;
					} else {
						errors = _errs23;
						if (vErrors !== null) {
							if (_errs23) vErrors.length = _errs23;
							else vErrors = null;
						}
					}
				}
				else {
					const err13 = {
						instancePath: instancePath + "/links",
						schemaPath: "#/properties/links/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err13];
					else vErrors.push(err13);
					errors++;
				}
			}
		} else {
			const err14 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err14];
			else vErrors.push(err14);
			errors++;
		}
		validate38.errors = vErrors;
		return errors === 0;
	}
	function validate37(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (Object.keys(data).length < 1) {
				const err0 = {
					instancePath,
					schemaPath: "#/minProperties",
					keyword: "minProperties",
					params: { limit: 1 },
					message: "must NOT have fewer than 1 properties"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "default" || pattern44.test(key0) || pattern0.test(key0))) {
				const err1 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.default !== void 0) {
				let data0 = data.default;
				const _errs3 = errors;
				let valid1 = false;
				let passing0 = null;
				const _errs4 = errors;
				if (!validate38(data0, {
					instancePath: instancePath + "/default",
					parentData: data,
					parentDataProperty: "default",
					rootData
				})) {
					vErrors = vErrors === null ? validate38.errors : vErrors.concat(validate38.errors);
					errors = vErrors.length;
				}
				var _valid0 = _errs4 === errors;
				if (_valid0) {
					valid1 = true;
					passing0 = 0;
				}
				const _errs5 = errors;
				if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
					if (data0.$ref === void 0) {
						const err2 = {
							instancePath: instancePath + "/default",
							schemaPath: "#/definitions/Reference/required",
							keyword: "required",
							params: { missingProperty: "$ref" },
							message: "must have required property '$ref'"
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
					for (const key1 in data0) if (pattern17.test(key1)) {
						if (!(typeof data0[key1] === "string")) {
							const err3 = {
								instancePath: instancePath + "/default/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/definitions/Reference/patternProperties/%5E%5C%24ref%24/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err3];
							else vErrors.push(err3);
							errors++;
						}
					}
				} else {
					const err4 = {
						instancePath: instancePath + "/default",
						schemaPath: "#/definitions/Reference/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
				var _valid0 = _errs5 === errors;
				if (_valid0 && valid1) {
					valid1 = false;
					passing0 = [passing0, 1];
				} else if (_valid0) {
					valid1 = true;
					passing0 = 1;
				}
				if (!valid1) {
					const err5 = {
						instancePath: instancePath + "/default",
						schemaPath: "#/properties/default/oneOf",
						keyword: "oneOf",
						params: { passingSchemas: passing0 },
						message: "must match exactly one schema in oneOf"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				} else {
					errors = _errs3;
					if (vErrors !== null) {
						if (_errs3) vErrors.length = _errs3;
						else vErrors = null;
					}
				}
			}
			for (const key2 in data) if (pattern44.test(key2)) {
				let data2 = data[key2];
				const _errs11 = errors;
				let valid5 = false;
				let passing1 = null;
				const _errs12 = errors;
				if (!validate38(data2, {
					instancePath: instancePath + "/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
					parentData: data,
					parentDataProperty: key2,
					rootData
				})) {
					vErrors = vErrors === null ? validate38.errors : vErrors.concat(validate38.errors);
					errors = vErrors.length;
				}
				var _valid1 = _errs12 === errors;
				if (_valid1) {
					valid5 = true;
					passing1 = 0;
				}
				const _errs13 = errors;
				if (data2 && typeof data2 == "object" && !Array.isArray(data2)) {
					if (data2.$ref === void 0) {
						const err6 = {
							instancePath: instancePath + "/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/definitions/Reference/required",
							keyword: "required",
							params: { missingProperty: "$ref" },
							message: "must have required property '$ref'"
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
					for (const key3 in data2) if (pattern17.test(key3)) {
						if (!(typeof data2[key3] === "string")) {
							const err7 = {
								instancePath: instancePath + "/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/definitions/Reference/patternProperties/%5E%5C%24ref%24/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err7];
							else vErrors.push(err7);
							errors++;
						}
					}
				} else {
					const err8 = {
						instancePath: instancePath + "/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/definitions/Reference/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
				var _valid1 = _errs13 === errors;
				if (_valid1 && valid5) {
					valid5 = false;
					passing1 = [passing1, 1];
				} else if (_valid1) {
					valid5 = true;
					passing1 = 1;
				}
				if (!valid5) {
					const err9 = {
						instancePath: instancePath + "/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/patternProperties/%5E%5B1-5%5D(%3F%3A%5Cd%7B2%7D%7CXX)%24/oneOf",
						keyword: "oneOf",
						params: { passingSchemas: passing1 },
						message: "must match exactly one schema in oneOf"
					};
					if (vErrors === null) vErrors = [err9];
					else vErrors.push(err9);
					errors++;
				} else {
					errors = _errs11;
					if (vErrors !== null) {
						if (_errs11) vErrors.length = _errs11;
						else vErrors = null;
					}
				}
			}
		} else {
			const err10 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err10];
			else vErrors.push(err10);
			errors++;
		}
		validate37.errors = vErrors;
		return errors === 0;
	}
	var wrapper8 = { validate: validate18 };
	function validate47(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!pattern0.test(key0)) {
				if (!wrapper8.validate(data[key0], {
					instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
					parentData: data,
					parentDataProperty: key0,
					rootData
				})) {
					vErrors = vErrors === null ? wrapper8.validate.errors : vErrors.concat(wrapper8.validate.errors);
					errors = vErrors.length;
				}
			}
		} else {
			const err0 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
		validate47.errors = vErrors;
		return errors === 0;
	}
	function validate32(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.responses === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "responses" },
					message: "must have required property 'responses'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			for (const key0 in data) if (!(func3.call(schema54.properties, key0) || pattern0.test(key0))) {
				const err1 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.tags !== void 0) {
				let data0 = data.tags;
				if (Array.isArray(data0)) {
					const len0 = data0.length;
					for (let i0 = 0; i0 < len0; i0++) if (typeof data0[i0] !== "string") {
						const err2 = {
							instancePath: instancePath + "/tags/" + i0,
							schemaPath: "#/properties/tags/items/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
				} else {
					const err3 = {
						instancePath: instancePath + "/tags",
						schemaPath: "#/properties/tags/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
			if (data.summary !== void 0) {
				if (typeof data.summary !== "string") {
					const err4 = {
						instancePath: instancePath + "/summary",
						schemaPath: "#/properties/summary/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err5 = {
						instancePath: instancePath + "/description",
						schemaPath: "#/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.externalDocs !== void 0) {
				let data4 = data.externalDocs;
				if (data4 && typeof data4 == "object" && !Array.isArray(data4)) {
					if (data4.url === void 0) {
						const err6 = {
							instancePath: instancePath + "/externalDocs",
							schemaPath: "#/definitions/ExternalDocumentation/required",
							keyword: "required",
							params: { missingProperty: "url" },
							message: "must have required property 'url'"
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
					for (const key1 in data4) if (!(key1 === "description" || key1 === "url" || pattern0.test(key1))) {
						const err7 = {
							instancePath: instancePath + "/externalDocs",
							schemaPath: "#/definitions/ExternalDocumentation/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key1 },
							message: "must NOT have additional properties"
						};
						if (vErrors === null) vErrors = [err7];
						else vErrors.push(err7);
						errors++;
					}
					if (data4.description !== void 0) {
						if (typeof data4.description !== "string") {
							const err8 = {
								instancePath: instancePath + "/externalDocs/description",
								schemaPath: "#/definitions/ExternalDocumentation/properties/description/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err8];
							else vErrors.push(err8);
							errors++;
						}
					}
					if (data4.url !== void 0) {
						if (!(typeof data4.url === "string")) {
							const err9 = {
								instancePath: instancePath + "/externalDocs/url",
								schemaPath: "#/definitions/ExternalDocumentation/properties/url/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err9];
							else vErrors.push(err9);
							errors++;
						}
					}
				} else {
					const err10 = {
						instancePath: instancePath + "/externalDocs",
						schemaPath: "#/definitions/ExternalDocumentation/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
			}
			if (data.operationId !== void 0) {
				if (typeof data.operationId !== "string") {
					const err11 = {
						instancePath: instancePath + "/operationId",
						schemaPath: "#/properties/operationId/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err11];
					else vErrors.push(err11);
					errors++;
				}
			}
			if (data.parameters !== void 0) {
				let data8 = data.parameters;
				if (Array.isArray(data8)) {
					const len1 = data8.length;
					for (let i1 = 0; i1 < len1; i1++) {
						let data9 = data8[i1];
						const _errs23 = errors;
						let valid7 = false;
						let passing0 = null;
						const _errs24 = errors;
						if (!validate20(data9, {
							instancePath: instancePath + "/parameters/" + i1,
							parentData: data8,
							parentDataProperty: i1,
							rootData
						})) {
							vErrors = vErrors === null ? validate20.errors : vErrors.concat(validate20.errors);
							errors = vErrors.length;
						}
						var _valid0 = _errs24 === errors;
						if (_valid0) {
							valid7 = true;
							passing0 = 0;
						}
						const _errs25 = errors;
						if (data9 && typeof data9 == "object" && !Array.isArray(data9)) {
							if (data9.$ref === void 0) {
								const err12 = {
									instancePath: instancePath + "/parameters/" + i1,
									schemaPath: "#/definitions/Reference/required",
									keyword: "required",
									params: { missingProperty: "$ref" },
									message: "must have required property '$ref'"
								};
								if (vErrors === null) vErrors = [err12];
								else vErrors.push(err12);
								errors++;
							}
							for (const key2 in data9) if (pattern17.test(key2)) {
								if (!(typeof data9[key2] === "string")) {
									const err13 = {
										instancePath: instancePath + "/parameters/" + i1 + "/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
										schemaPath: "#/definitions/Reference/patternProperties/%5E%5C%24ref%24/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err13];
									else vErrors.push(err13);
									errors++;
								}
							}
						} else {
							const err14 = {
								instancePath: instancePath + "/parameters/" + i1,
								schemaPath: "#/definitions/Reference/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err14];
							else vErrors.push(err14);
							errors++;
						}
						var _valid0 = _errs25 === errors;
						if (_valid0 && valid7) {
							valid7 = false;
							passing0 = [passing0, 1];
						} else if (_valid0) {
							valid7 = true;
							passing0 = 1;
						}
						if (!valid7) {
							const err15 = {
								instancePath: instancePath + "/parameters/" + i1,
								schemaPath: "#/properties/parameters/items/oneOf",
								keyword: "oneOf",
								params: { passingSchemas: passing0 },
								message: "must match exactly one schema in oneOf"
							};
							if (vErrors === null) vErrors = [err15];
							else vErrors.push(err15);
							errors++;
						} else {
							errors = _errs23;
							if (vErrors !== null) {
								if (_errs23) vErrors.length = _errs23;
								else vErrors = null;
							}
						}
					}
					let i2 = data8.length;
					let j0;
					if (i2 > 1) {
						outer0: for (; i2--;) for (j0 = i2; j0--;) if (func0(data8[i2], data8[j0])) {
							const err16 = {
								instancePath: instancePath + "/parameters",
								schemaPath: "#/properties/parameters/uniqueItems",
								keyword: "uniqueItems",
								params: {
									i: i2,
									j: j0
								},
								message: "must NOT have duplicate items (items ## " + j0 + " and " + i2 + " are identical)"
							};
							if (vErrors === null) vErrors = [err16];
							else vErrors.push(err16);
							errors++;
							break outer0;
						}
					}
				} else {
					const err17 = {
						instancePath: instancePath + "/parameters",
						schemaPath: "#/properties/parameters/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err17];
					else vErrors.push(err17);
					errors++;
				}
			}
			if (data.requestBody !== void 0) {
				let data11 = data.requestBody;
				const _errs31 = errors;
				let valid11 = false;
				let passing1 = null;
				const _errs32 = errors;
				if (!validate34(data11, {
					instancePath: instancePath + "/requestBody",
					parentData: data,
					parentDataProperty: "requestBody",
					rootData
				})) {
					vErrors = vErrors === null ? validate34.errors : vErrors.concat(validate34.errors);
					errors = vErrors.length;
				}
				var _valid1 = _errs32 === errors;
				if (_valid1) {
					valid11 = true;
					passing1 = 0;
				}
				const _errs33 = errors;
				if (data11 && typeof data11 == "object" && !Array.isArray(data11)) {
					if (data11.$ref === void 0) {
						const err18 = {
							instancePath: instancePath + "/requestBody",
							schemaPath: "#/definitions/Reference/required",
							keyword: "required",
							params: { missingProperty: "$ref" },
							message: "must have required property '$ref'"
						};
						if (vErrors === null) vErrors = [err18];
						else vErrors.push(err18);
						errors++;
					}
					for (const key3 in data11) if (pattern17.test(key3)) {
						if (!(typeof data11[key3] === "string")) {
							const err19 = {
								instancePath: instancePath + "/requestBody/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/definitions/Reference/patternProperties/%5E%5C%24ref%24/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err19];
							else vErrors.push(err19);
							errors++;
						}
					}
				} else {
					const err20 = {
						instancePath: instancePath + "/requestBody",
						schemaPath: "#/definitions/Reference/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err20];
					else vErrors.push(err20);
					errors++;
				}
				var _valid1 = _errs33 === errors;
				if (_valid1 && valid11) {
					valid11 = false;
					passing1 = [passing1, 1];
				} else if (_valid1) {
					valid11 = true;
					passing1 = 1;
				}
				if (!valid11) {
					const err21 = {
						instancePath: instancePath + "/requestBody",
						schemaPath: "#/properties/requestBody/oneOf",
						keyword: "oneOf",
						params: { passingSchemas: passing1 },
						message: "must match exactly one schema in oneOf"
					};
					if (vErrors === null) vErrors = [err21];
					else vErrors.push(err21);
					errors++;
				} else {
					errors = _errs31;
					if (vErrors !== null) {
						if (_errs31) vErrors.length = _errs31;
						else vErrors = null;
					}
				}
			}
			if (data.responses !== void 0) {
				if (!validate37(data.responses, {
					instancePath: instancePath + "/responses",
					parentData: data,
					parentDataProperty: "responses",
					rootData
				})) {
					vErrors = vErrors === null ? validate37.errors : vErrors.concat(validate37.errors);
					errors = vErrors.length;
				}
			}
			if (data.callbacks !== void 0) {
				let data14 = data.callbacks;
				if (data14 && typeof data14 == "object" && !Array.isArray(data14)) for (const key4 in data14) {
					let data15 = data14[key4];
					const _errs43 = errors;
					let valid15 = false;
					let passing2 = null;
					const _errs44 = errors;
					if (!validate47(data15, {
						instancePath: instancePath + "/callbacks/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),
						parentData: data14,
						parentDataProperty: key4,
						rootData
					})) {
						vErrors = vErrors === null ? validate47.errors : vErrors.concat(validate47.errors);
						errors = vErrors.length;
					}
					var _valid2 = _errs44 === errors;
					if (_valid2) {
						valid15 = true;
						passing2 = 0;
					}
					const _errs45 = errors;
					if (data15 && typeof data15 == "object" && !Array.isArray(data15)) {
						if (data15.$ref === void 0) {
							const err22 = {
								instancePath: instancePath + "/callbacks/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/definitions/Reference/required",
								keyword: "required",
								params: { missingProperty: "$ref" },
								message: "must have required property '$ref'"
							};
							if (vErrors === null) vErrors = [err22];
							else vErrors.push(err22);
							errors++;
						}
						for (const key5 in data15) if (pattern17.test(key5)) {
							if (!(typeof data15[key5] === "string")) {
								const err23 = {
									instancePath: instancePath + "/callbacks/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/definitions/Reference/patternProperties/%5E%5C%24ref%24/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err23];
								else vErrors.push(err23);
								errors++;
							}
						}
					} else {
						const err24 = {
							instancePath: instancePath + "/callbacks/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/definitions/Reference/type",
							keyword: "type",
							params: { type: "object" },
							message: "must be object"
						};
						if (vErrors === null) vErrors = [err24];
						else vErrors.push(err24);
						errors++;
					}
					var _valid2 = _errs45 === errors;
					if (_valid2 && valid15) {
						valid15 = false;
						passing2 = [passing2, 1];
					} else if (_valid2) {
						valid15 = true;
						passing2 = 1;
					}
					if (!valid15) {
						const err25 = {
							instancePath: instancePath + "/callbacks/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/properties/callbacks/additionalProperties/oneOf",
							keyword: "oneOf",
							params: { passingSchemas: passing2 },
							message: "must match exactly one schema in oneOf"
						};
						if (vErrors === null) vErrors = [err25];
						else vErrors.push(err25);
						errors++;
					} else {
						errors = _errs43;
						if (vErrors !== null) {
							if (_errs43) vErrors.length = _errs43;
							else vErrors = null;
						}
					}
				}
				else {
					const err26 = {
						instancePath: instancePath + "/callbacks",
						schemaPath: "#/properties/callbacks/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err26];
					else vErrors.push(err26);
					errors++;
				}
			}
			if (data.deprecated !== void 0) {
				if (typeof data.deprecated !== "boolean") {
					const err27 = {
						instancePath: instancePath + "/deprecated",
						schemaPath: "#/properties/deprecated/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err27];
					else vErrors.push(err27);
					errors++;
				}
			}
			if (data.security !== void 0) {
				let data18 = data.security;
				if (Array.isArray(data18)) {
					const len2 = data18.length;
					for (let i3 = 0; i3 < len2; i3++) {
						let data19 = data18[i3];
						if (data19 && typeof data19 == "object" && !Array.isArray(data19)) for (const key6 in data19) {
							let data20 = data19[key6];
							if (Array.isArray(data20)) {
								const len3 = data20.length;
								for (let i4 = 0; i4 < len3; i4++) if (typeof data20[i4] !== "string") {
									const err28 = {
										instancePath: instancePath + "/security/" + i3 + "/" + key6.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i4,
										schemaPath: "#/definitions/SecurityRequirement/additionalProperties/items/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err28];
									else vErrors.push(err28);
									errors++;
								}
							} else {
								const err29 = {
									instancePath: instancePath + "/security/" + i3 + "/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/definitions/SecurityRequirement/additionalProperties/type",
									keyword: "type",
									params: { type: "array" },
									message: "must be array"
								};
								if (vErrors === null) vErrors = [err29];
								else vErrors.push(err29);
								errors++;
							}
						}
						else {
							const err30 = {
								instancePath: instancePath + "/security/" + i3,
								schemaPath: "#/definitions/SecurityRequirement/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err30];
							else vErrors.push(err30);
							errors++;
						}
					}
				} else {
					const err31 = {
						instancePath: instancePath + "/security",
						schemaPath: "#/properties/security/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err31];
					else vErrors.push(err31);
					errors++;
				}
			}
			if (data.servers !== void 0) {
				let data22 = data.servers;
				if (Array.isArray(data22)) {
					const len4 = data22.length;
					for (let i5 = 0; i5 < len4; i5++) if (!validate13(data22[i5], {
						instancePath: instancePath + "/servers/" + i5,
						parentData: data22,
						parentDataProperty: i5,
						rootData
					})) {
						vErrors = vErrors === null ? validate13.errors : vErrors.concat(validate13.errors);
						errors = vErrors.length;
					}
				} else {
					const err32 = {
						instancePath: instancePath + "/servers",
						schemaPath: "#/properties/servers/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err32];
					else vErrors.push(err32);
					errors++;
				}
			}
		} else {
			const err33 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err33];
			else vErrors.push(err33);
			errors++;
		}
		validate32.errors = vErrors;
		return errors === 0;
	}
	function validate18(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!(key0 === "$ref" || key0 === "summary" || key0 === "description" || key0 === "servers" || key0 === "parameters" || pattern13.test(key0) || pattern0.test(key0))) {
				const err0 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.$ref !== void 0) {
				if (typeof data.$ref !== "string") {
					const err1 = {
						instancePath: instancePath + "/$ref",
						schemaPath: "#/properties/%24ref/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
			}
			if (data.summary !== void 0) {
				if (typeof data.summary !== "string") {
					const err2 = {
						instancePath: instancePath + "/summary",
						schemaPath: "#/properties/summary/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err3 = {
						instancePath: instancePath + "/description",
						schemaPath: "#/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
			if (data.servers !== void 0) {
				let data3 = data.servers;
				if (Array.isArray(data3)) {
					const len0 = data3.length;
					for (let i0 = 0; i0 < len0; i0++) if (!validate13(data3[i0], {
						instancePath: instancePath + "/servers/" + i0,
						parentData: data3,
						parentDataProperty: i0,
						rootData
					})) {
						vErrors = vErrors === null ? validate13.errors : vErrors.concat(validate13.errors);
						errors = vErrors.length;
					}
				} else {
					const err4 = {
						instancePath: instancePath + "/servers",
						schemaPath: "#/properties/servers/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.parameters !== void 0) {
				let data5 = data.parameters;
				if (Array.isArray(data5)) {
					const len1 = data5.length;
					for (let i1 = 0; i1 < len1; i1++) {
						let data6 = data5[i1];
						const _errs14 = errors;
						let valid5 = false;
						let passing0 = null;
						const _errs15 = errors;
						if (!validate20(data6, {
							instancePath: instancePath + "/parameters/" + i1,
							parentData: data5,
							parentDataProperty: i1,
							rootData
						})) {
							vErrors = vErrors === null ? validate20.errors : vErrors.concat(validate20.errors);
							errors = vErrors.length;
						}
						var _valid0 = _errs15 === errors;
						if (_valid0) {
							valid5 = true;
							passing0 = 0;
						}
						const _errs16 = errors;
						if (data6 && typeof data6 == "object" && !Array.isArray(data6)) {
							if (data6.$ref === void 0) {
								const err5 = {
									instancePath: instancePath + "/parameters/" + i1,
									schemaPath: "#/definitions/Reference/required",
									keyword: "required",
									params: { missingProperty: "$ref" },
									message: "must have required property '$ref'"
								};
								if (vErrors === null) vErrors = [err5];
								else vErrors.push(err5);
								errors++;
							}
							for (const key1 in data6) if (pattern17.test(key1)) {
								if (!(typeof data6[key1] === "string")) {
									const err6 = {
										instancePath: instancePath + "/parameters/" + i1 + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
										schemaPath: "#/definitions/Reference/patternProperties/%5E%5C%24ref%24/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err6];
									else vErrors.push(err6);
									errors++;
								}
							}
						} else {
							const err7 = {
								instancePath: instancePath + "/parameters/" + i1,
								schemaPath: "#/definitions/Reference/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err7];
							else vErrors.push(err7);
							errors++;
						}
						var _valid0 = _errs16 === errors;
						if (_valid0 && valid5) {
							valid5 = false;
							passing0 = [passing0, 1];
						} else if (_valid0) {
							valid5 = true;
							passing0 = 1;
						}
						if (!valid5) {
							const err8 = {
								instancePath: instancePath + "/parameters/" + i1,
								schemaPath: "#/properties/parameters/items/oneOf",
								keyword: "oneOf",
								params: { passingSchemas: passing0 },
								message: "must match exactly one schema in oneOf"
							};
							if (vErrors === null) vErrors = [err8];
							else vErrors.push(err8);
							errors++;
						} else {
							errors = _errs14;
							if (vErrors !== null) {
								if (_errs14) vErrors.length = _errs14;
								else vErrors = null;
							}
						}
					}
					let i2 = data5.length;
					let j0;
					if (i2 > 1) {
						outer0: for (; i2--;) for (j0 = i2; j0--;) if (func0(data5[i2], data5[j0])) {
							const err9 = {
								instancePath: instancePath + "/parameters",
								schemaPath: "#/properties/parameters/uniqueItems",
								keyword: "uniqueItems",
								params: {
									i: i2,
									j: j0
								},
								message: "must NOT have duplicate items (items ## " + j0 + " and " + i2 + " are identical)"
							};
							if (vErrors === null) vErrors = [err9];
							else vErrors.push(err9);
							errors++;
							break outer0;
						}
					}
				} else {
					const err10 = {
						instancePath: instancePath + "/parameters",
						schemaPath: "#/properties/parameters/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
			}
			for (const key2 in data) if (pattern13.test(key2)) {
				if (!validate32(data[key2], {
					instancePath: instancePath + "/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
					parentData: data,
					parentDataProperty: key2,
					rootData
				})) {
					vErrors = vErrors === null ? validate32.errors : vErrors.concat(validate32.errors);
					errors = vErrors.length;
				}
			}
		} else {
			const err11 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err11];
			else vErrors.push(err11);
			errors++;
		}
		validate18.errors = vErrors;
		return errors === 0;
	}
	function validate17(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!(pattern10.test(key0) || pattern0.test(key0))) {
				const err0 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			for (const key1 in data) if (pattern10.test(key1)) {
				if (!validate18(data[key1], {
					instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
					parentData: data,
					parentDataProperty: key1,
					rootData
				})) {
					vErrors = vErrors === null ? validate18.errors : vErrors.concat(validate18.errors);
					errors = vErrors.length;
				}
			}
		} else {
			const err1 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		validate17.errors = vErrors;
		return errors === 0;
	}
	var schema69 = {
		"type": "object",
		"properties": {
			"schemas": {
				"type": "object",
				"patternProperties": { "^[a-zA-Z0-9\\.\\-_]+$": { "oneOf": [{ "$ref": "#/definitions/Schema" }, { "$ref": "#/definitions/Reference" }] } }
			},
			"responses": {
				"type": "object",
				"patternProperties": { "^[a-zA-Z0-9\\.\\-_]+$": { "oneOf": [{ "$ref": "#/definitions/Reference" }, { "$ref": "#/definitions/Response" }] } }
			},
			"parameters": {
				"type": "object",
				"patternProperties": { "^[a-zA-Z0-9\\.\\-_]+$": { "oneOf": [{ "$ref": "#/definitions/Reference" }, { "$ref": "#/definitions/Parameter" }] } }
			},
			"examples": {
				"type": "object",
				"patternProperties": { "^[a-zA-Z0-9\\.\\-_]+$": { "oneOf": [{ "$ref": "#/definitions/Reference" }, { "$ref": "#/definitions/Example" }] } }
			},
			"requestBodies": {
				"type": "object",
				"patternProperties": { "^[a-zA-Z0-9\\.\\-_]+$": { "oneOf": [{ "$ref": "#/definitions/Reference" }, { "$ref": "#/definitions/RequestBody" }] } }
			},
			"headers": {
				"type": "object",
				"patternProperties": { "^[a-zA-Z0-9\\.\\-_]+$": { "oneOf": [{ "$ref": "#/definitions/Reference" }, { "$ref": "#/definitions/Header" }] } }
			},
			"securitySchemes": {
				"type": "object",
				"patternProperties": { "^[a-zA-Z0-9\\.\\-_]+$": { "oneOf": [{ "$ref": "#/definitions/Reference" }, { "$ref": "#/definitions/SecurityScheme" }] } }
			},
			"links": {
				"type": "object",
				"patternProperties": { "^[a-zA-Z0-9\\.\\-_]+$": { "oneOf": [{ "$ref": "#/definitions/Reference" }, { "$ref": "#/definitions/Link" }] } }
			},
			"callbacks": {
				"type": "object",
				"patternProperties": { "^[a-zA-Z0-9\\.\\-_]+$": { "oneOf": [{ "$ref": "#/definitions/Reference" }, { "$ref": "#/definitions/Callback" }] } }
			}
		},
		"patternProperties": { "^x-": {} },
		"additionalProperties": false
	};
	var pattern59 = new RegExp("^[a-zA-Z0-9\\.\\-_]+$", "u");
	var schema79 = {
		"type": "object",
		"required": [
			"type",
			"name",
			"in"
		],
		"properties": {
			"type": {
				"type": "string",
				"enum": ["apiKey"]
			},
			"name": { "type": "string" },
			"in": {
				"type": "string",
				"enum": [
					"header",
					"query",
					"cookie"
				]
			},
			"description": { "type": "string" }
		},
		"patternProperties": { "^x-": {} },
		"additionalProperties": false
	};
	var schema80 = {
		"type": "object",
		"required": ["scheme", "type"],
		"properties": {
			"scheme": { "type": "string" },
			"bearerFormat": { "type": "string" },
			"description": { "type": "string" },
			"type": {
				"type": "string",
				"enum": ["http"]
			}
		},
		"patternProperties": { "^x-": {} },
		"additionalProperties": false,
		"oneOf": [{
			"description": "Bearer",
			"properties": { "scheme": { "enum": ["bearer"] } }
		}, {
			"description": "Non Bearer",
			"not": { "required": ["bearerFormat"] },
			"properties": { "scheme": { "not": { "enum": ["bearer"] } } }
		}]
	};
	var schema87 = {
		"type": "object",
		"required": ["type", "openIdConnectUrl"],
		"properties": {
			"type": {
				"type": "string",
				"enum": ["openIdConnect"]
			},
			"openIdConnectUrl": {
				"type": "string",
				"format": "uri-reference"
			},
			"description": { "type": "string" }
		},
		"patternProperties": { "^x-": {} },
		"additionalProperties": false
	};
	var schema81 = {
		"type": "object",
		"required": ["type", "flows"],
		"properties": {
			"type": {
				"type": "string",
				"enum": ["oauth2"]
			},
			"flows": { "$ref": "#/definitions/OAuthFlows" },
			"description": { "type": "string" }
		},
		"patternProperties": { "^x-": {} },
		"additionalProperties": false
	};
	function validate61(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!(key0 === "implicit" || key0 === "password" || key0 === "clientCredentials" || key0 === "authorizationCode" || pattern0.test(key0))) {
				const err0 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.implicit !== void 0) {
				let data0 = data.implicit;
				if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
					if (data0.authorizationUrl === void 0) {
						const err1 = {
							instancePath: instancePath + "/implicit",
							schemaPath: "#/definitions/ImplicitOAuthFlow/required",
							keyword: "required",
							params: { missingProperty: "authorizationUrl" },
							message: "must have required property 'authorizationUrl'"
						};
						if (vErrors === null) vErrors = [err1];
						else vErrors.push(err1);
						errors++;
					}
					if (data0.scopes === void 0) {
						const err2 = {
							instancePath: instancePath + "/implicit",
							schemaPath: "#/definitions/ImplicitOAuthFlow/required",
							keyword: "required",
							params: { missingProperty: "scopes" },
							message: "must have required property 'scopes'"
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
					for (const key1 in data0) if (!(key1 === "authorizationUrl" || key1 === "refreshUrl" || key1 === "scopes" || pattern0.test(key1))) {
						const err3 = {
							instancePath: instancePath + "/implicit",
							schemaPath: "#/definitions/ImplicitOAuthFlow/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key1 },
							message: "must NOT have additional properties"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
					if (data0.authorizationUrl !== void 0) {
						if (!(typeof data0.authorizationUrl === "string")) {
							const err4 = {
								instancePath: instancePath + "/implicit/authorizationUrl",
								schemaPath: "#/definitions/ImplicitOAuthFlow/properties/authorizationUrl/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err4];
							else vErrors.push(err4);
							errors++;
						}
					}
					if (data0.refreshUrl !== void 0) {
						if (!(typeof data0.refreshUrl === "string")) {
							const err5 = {
								instancePath: instancePath + "/implicit/refreshUrl",
								schemaPath: "#/definitions/ImplicitOAuthFlow/properties/refreshUrl/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err5];
							else vErrors.push(err5);
							errors++;
						}
					}
					if (data0.scopes !== void 0) {
						let data3 = data0.scopes;
						if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
							for (const key2 in data3) if (typeof data3[key2] !== "string") {
								const err6 = {
									instancePath: instancePath + "/implicit/scopes/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/definitions/ImplicitOAuthFlow/properties/scopes/additionalProperties/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err6];
								else vErrors.push(err6);
								errors++;
							}
						} else {
							const err7 = {
								instancePath: instancePath + "/implicit/scopes",
								schemaPath: "#/definitions/ImplicitOAuthFlow/properties/scopes/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err7];
							else vErrors.push(err7);
							errors++;
						}
					}
				} else {
					const err8 = {
						instancePath: instancePath + "/implicit",
						schemaPath: "#/definitions/ImplicitOAuthFlow/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
			}
			if (data.password !== void 0) {
				let data5 = data.password;
				if (data5 && typeof data5 == "object" && !Array.isArray(data5)) {
					if (data5.tokenUrl === void 0) {
						const err9 = {
							instancePath: instancePath + "/password",
							schemaPath: "#/definitions/PasswordOAuthFlow/required",
							keyword: "required",
							params: { missingProperty: "tokenUrl" },
							message: "must have required property 'tokenUrl'"
						};
						if (vErrors === null) vErrors = [err9];
						else vErrors.push(err9);
						errors++;
					}
					for (const key3 in data5) if (!(key3 === "tokenUrl" || key3 === "refreshUrl" || key3 === "scopes" || pattern0.test(key3))) {
						const err10 = {
							instancePath: instancePath + "/password",
							schemaPath: "#/definitions/PasswordOAuthFlow/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key3 },
							message: "must NOT have additional properties"
						};
						if (vErrors === null) vErrors = [err10];
						else vErrors.push(err10);
						errors++;
					}
					if (data5.tokenUrl !== void 0) {
						if (!(typeof data5.tokenUrl === "string")) {
							const err11 = {
								instancePath: instancePath + "/password/tokenUrl",
								schemaPath: "#/definitions/PasswordOAuthFlow/properties/tokenUrl/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err11];
							else vErrors.push(err11);
							errors++;
						}
					}
					if (data5.refreshUrl !== void 0) {
						if (!(typeof data5.refreshUrl === "string")) {
							const err12 = {
								instancePath: instancePath + "/password/refreshUrl",
								schemaPath: "#/definitions/PasswordOAuthFlow/properties/refreshUrl/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err12];
							else vErrors.push(err12);
							errors++;
						}
					}
					if (data5.scopes !== void 0) {
						let data8 = data5.scopes;
						if (data8 && typeof data8 == "object" && !Array.isArray(data8)) {
							for (const key4 in data8) if (typeof data8[key4] !== "string") {
								const err13 = {
									instancePath: instancePath + "/password/scopes/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/definitions/PasswordOAuthFlow/properties/scopes/additionalProperties/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err13];
								else vErrors.push(err13);
								errors++;
							}
						} else {
							const err14 = {
								instancePath: instancePath + "/password/scopes",
								schemaPath: "#/definitions/PasswordOAuthFlow/properties/scopes/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err14];
							else vErrors.push(err14);
							errors++;
						}
					}
				} else {
					const err15 = {
						instancePath: instancePath + "/password",
						schemaPath: "#/definitions/PasswordOAuthFlow/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err15];
					else vErrors.push(err15);
					errors++;
				}
			}
			if (data.clientCredentials !== void 0) {
				let data10 = data.clientCredentials;
				if (data10 && typeof data10 == "object" && !Array.isArray(data10)) {
					if (data10.tokenUrl === void 0) {
						const err16 = {
							instancePath: instancePath + "/clientCredentials",
							schemaPath: "#/definitions/ClientCredentialsFlow/required",
							keyword: "required",
							params: { missingProperty: "tokenUrl" },
							message: "must have required property 'tokenUrl'"
						};
						if (vErrors === null) vErrors = [err16];
						else vErrors.push(err16);
						errors++;
					}
					for (const key5 in data10) if (!(key5 === "tokenUrl" || key5 === "refreshUrl" || key5 === "scopes" || pattern0.test(key5))) {
						const err17 = {
							instancePath: instancePath + "/clientCredentials",
							schemaPath: "#/definitions/ClientCredentialsFlow/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key5 },
							message: "must NOT have additional properties"
						};
						if (vErrors === null) vErrors = [err17];
						else vErrors.push(err17);
						errors++;
					}
					if (data10.tokenUrl !== void 0) {
						if (!(typeof data10.tokenUrl === "string")) {
							const err18 = {
								instancePath: instancePath + "/clientCredentials/tokenUrl",
								schemaPath: "#/definitions/ClientCredentialsFlow/properties/tokenUrl/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err18];
							else vErrors.push(err18);
							errors++;
						}
					}
					if (data10.refreshUrl !== void 0) {
						if (!(typeof data10.refreshUrl === "string")) {
							const err19 = {
								instancePath: instancePath + "/clientCredentials/refreshUrl",
								schemaPath: "#/definitions/ClientCredentialsFlow/properties/refreshUrl/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err19];
							else vErrors.push(err19);
							errors++;
						}
					}
					if (data10.scopes !== void 0) {
						let data13 = data10.scopes;
						if (data13 && typeof data13 == "object" && !Array.isArray(data13)) {
							for (const key6 in data13) if (typeof data13[key6] !== "string") {
								const err20 = {
									instancePath: instancePath + "/clientCredentials/scopes/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/definitions/ClientCredentialsFlow/properties/scopes/additionalProperties/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err20];
								else vErrors.push(err20);
								errors++;
							}
						} else {
							const err21 = {
								instancePath: instancePath + "/clientCredentials/scopes",
								schemaPath: "#/definitions/ClientCredentialsFlow/properties/scopes/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err21];
							else vErrors.push(err21);
							errors++;
						}
					}
				} else {
					const err22 = {
						instancePath: instancePath + "/clientCredentials",
						schemaPath: "#/definitions/ClientCredentialsFlow/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err22];
					else vErrors.push(err22);
					errors++;
				}
			}
			if (data.authorizationCode !== void 0) {
				let data15 = data.authorizationCode;
				if (data15 && typeof data15 == "object" && !Array.isArray(data15)) {
					if (data15.authorizationUrl === void 0) {
						const err23 = {
							instancePath: instancePath + "/authorizationCode",
							schemaPath: "#/definitions/AuthorizationCodeOAuthFlow/required",
							keyword: "required",
							params: { missingProperty: "authorizationUrl" },
							message: "must have required property 'authorizationUrl'"
						};
						if (vErrors === null) vErrors = [err23];
						else vErrors.push(err23);
						errors++;
					}
					if (data15.tokenUrl === void 0) {
						const err24 = {
							instancePath: instancePath + "/authorizationCode",
							schemaPath: "#/definitions/AuthorizationCodeOAuthFlow/required",
							keyword: "required",
							params: { missingProperty: "tokenUrl" },
							message: "must have required property 'tokenUrl'"
						};
						if (vErrors === null) vErrors = [err24];
						else vErrors.push(err24);
						errors++;
					}
					for (const key7 in data15) if (!(key7 === "authorizationUrl" || key7 === "tokenUrl" || key7 === "refreshUrl" || key7 === "scopes" || pattern0.test(key7))) {
						const err25 = {
							instancePath: instancePath + "/authorizationCode",
							schemaPath: "#/definitions/AuthorizationCodeOAuthFlow/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key7 },
							message: "must NOT have additional properties"
						};
						if (vErrors === null) vErrors = [err25];
						else vErrors.push(err25);
						errors++;
					}
					if (data15.authorizationUrl !== void 0) {
						if (!(typeof data15.authorizationUrl === "string")) {
							const err26 = {
								instancePath: instancePath + "/authorizationCode/authorizationUrl",
								schemaPath: "#/definitions/AuthorizationCodeOAuthFlow/properties/authorizationUrl/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err26];
							else vErrors.push(err26);
							errors++;
						}
					}
					if (data15.tokenUrl !== void 0) {
						if (!(typeof data15.tokenUrl === "string")) {
							const err27 = {
								instancePath: instancePath + "/authorizationCode/tokenUrl",
								schemaPath: "#/definitions/AuthorizationCodeOAuthFlow/properties/tokenUrl/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err27];
							else vErrors.push(err27);
							errors++;
						}
					}
					if (data15.refreshUrl !== void 0) {
						if (!(typeof data15.refreshUrl === "string")) {
							const err28 = {
								instancePath: instancePath + "/authorizationCode/refreshUrl",
								schemaPath: "#/definitions/AuthorizationCodeOAuthFlow/properties/refreshUrl/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err28];
							else vErrors.push(err28);
							errors++;
						}
					}
					if (data15.scopes !== void 0) {
						let data19 = data15.scopes;
						if (data19 && typeof data19 == "object" && !Array.isArray(data19)) {
							for (const key8 in data19) if (typeof data19[key8] !== "string") {
								const err29 = {
									instancePath: instancePath + "/authorizationCode/scopes/" + key8.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/definitions/AuthorizationCodeOAuthFlow/properties/scopes/additionalProperties/type",
									keyword: "type",
									params: { type: "string" },
									message: "must be string"
								};
								if (vErrors === null) vErrors = [err29];
								else vErrors.push(err29);
								errors++;
							}
						} else {
							const err30 = {
								instancePath: instancePath + "/authorizationCode/scopes",
								schemaPath: "#/definitions/AuthorizationCodeOAuthFlow/properties/scopes/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err30];
							else vErrors.push(err30);
							errors++;
						}
					}
				} else {
					const err31 = {
						instancePath: instancePath + "/authorizationCode",
						schemaPath: "#/definitions/AuthorizationCodeOAuthFlow/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err31];
					else vErrors.push(err31);
					errors++;
				}
			}
		} else {
			const err32 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err32];
			else vErrors.push(err32);
			errors++;
		}
		validate61.errors = vErrors;
		return errors === 0;
	}
	function validate60(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.type === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "type" },
					message: "must have required property 'type'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.flows === void 0) {
				const err1 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "flows" },
					message: "must have required property 'flows'"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "type" || key0 === "flows" || key0 === "description" || pattern0.test(key0))) {
				const err2 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err2];
				else vErrors.push(err2);
				errors++;
			}
			if (data.type !== void 0) {
				let data0 = data.type;
				if (typeof data0 !== "string") {
					const err3 = {
						instancePath: instancePath + "/type",
						schemaPath: "#/properties/type/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
				if (!(data0 === "oauth2")) {
					const err4 = {
						instancePath: instancePath + "/type",
						schemaPath: "#/properties/type/enum",
						keyword: "enum",
						params: { allowedValues: schema81.properties.type.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.flows !== void 0) {
				if (!validate61(data.flows, {
					instancePath: instancePath + "/flows",
					parentData: data,
					parentDataProperty: "flows",
					rootData
				})) {
					vErrors = vErrors === null ? validate61.errors : vErrors.concat(validate61.errors);
					errors = vErrors.length;
				}
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err5 = {
						instancePath: instancePath + "/description",
						schemaPath: "#/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
		} else {
			const err6 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err6];
			else vErrors.push(err6);
			errors++;
		}
		validate60.errors = vErrors;
		return errors === 0;
	}
	function validate59(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		const _errs0 = errors;
		let valid0 = false;
		let passing0 = null;
		const _errs1 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.type === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/definitions/APIKeySecurityScheme/required",
					keyword: "required",
					params: { missingProperty: "type" },
					message: "must have required property 'type'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.name === void 0) {
				const err1 = {
					instancePath,
					schemaPath: "#/definitions/APIKeySecurityScheme/required",
					keyword: "required",
					params: { missingProperty: "name" },
					message: "must have required property 'name'"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.in === void 0) {
				const err2 = {
					instancePath,
					schemaPath: "#/definitions/APIKeySecurityScheme/required",
					keyword: "required",
					params: { missingProperty: "in" },
					message: "must have required property 'in'"
				};
				if (vErrors === null) vErrors = [err2];
				else vErrors.push(err2);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "type" || key0 === "name" || key0 === "in" || key0 === "description" || pattern0.test(key0))) {
				const err3 = {
					instancePath,
					schemaPath: "#/definitions/APIKeySecurityScheme/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
			if (data.type !== void 0) {
				let data0 = data.type;
				if (typeof data0 !== "string") {
					const err4 = {
						instancePath: instancePath + "/type",
						schemaPath: "#/definitions/APIKeySecurityScheme/properties/type/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
				if (!(data0 === "apiKey")) {
					const err5 = {
						instancePath: instancePath + "/type",
						schemaPath: "#/definitions/APIKeySecurityScheme/properties/type/enum",
						keyword: "enum",
						params: { allowedValues: schema79.properties.type.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.name !== void 0) {
				if (typeof data.name !== "string") {
					const err6 = {
						instancePath: instancePath + "/name",
						schemaPath: "#/definitions/APIKeySecurityScheme/properties/name/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
			}
			if (data.in !== void 0) {
				let data2 = data.in;
				if (typeof data2 !== "string") {
					const err7 = {
						instancePath: instancePath + "/in",
						schemaPath: "#/definitions/APIKeySecurityScheme/properties/in/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
				if (!(data2 === "header" || data2 === "query" || data2 === "cookie")) {
					const err8 = {
						instancePath: instancePath + "/in",
						schemaPath: "#/definitions/APIKeySecurityScheme/properties/in/enum",
						keyword: "enum",
						params: { allowedValues: schema79.properties.in.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err9 = {
						instancePath: instancePath + "/description",
						schemaPath: "#/definitions/APIKeySecurityScheme/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err9];
					else vErrors.push(err9);
					errors++;
				}
			}
		} else {
			const err10 = {
				instancePath,
				schemaPath: "#/definitions/APIKeySecurityScheme/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err10];
			else vErrors.push(err10);
			errors++;
		}
		var _valid0 = _errs1 === errors;
		if (_valid0) {
			valid0 = true;
			passing0 = 0;
		}
		const _errs13 = errors;
		const _errs16 = errors;
		let valid4 = false;
		let passing1 = null;
		const _errs17 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.scheme !== void 0) {
				if (!(data.scheme === "bearer")) {
					const err11 = {
						instancePath: instancePath + "/scheme",
						schemaPath: "#/definitions/HTTPSecurityScheme/oneOf/0/properties/scheme/enum",
						keyword: "enum",
						params: { allowedValues: schema80.oneOf[0].properties.scheme.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err11];
					else vErrors.push(err11);
					errors++;
				}
			}
		}
		var _valid1 = _errs17 === errors;
		if (_valid1) {
			valid4 = true;
			passing1 = 0;
		}
		const _errs19 = errors;
		const _errs20 = errors;
		const _errs21 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.bearerFormat === void 0 && "bearerFormat") {
				const err12 = {};
				if (vErrors === null) vErrors = [err12];
				else vErrors.push(err12);
				errors++;
			}
		}
		if (_errs21 === errors) {
			const err13 = {
				instancePath,
				schemaPath: "#/definitions/HTTPSecurityScheme/oneOf/1/not",
				keyword: "not",
				params: {},
				message: "must NOT be valid"
			};
			if (vErrors === null) vErrors = [err13];
			else vErrors.push(err13);
			errors++;
		} else {
			errors = _errs20;
			if (vErrors !== null) {
				if (_errs20) vErrors.length = _errs20;
				else vErrors = null;
			}
		}
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.scheme !== void 0) {
				const _errs23 = errors;
				const _errs24 = errors;
				if (!(data.scheme === "bearer")) {
					const err14 = {};
					if (vErrors === null) vErrors = [err14];
					else vErrors.push(err14);
					errors++;
				}
				if (_errs24 === errors) {
					const err15 = {
						instancePath: instancePath + "/scheme",
						schemaPath: "#/definitions/HTTPSecurityScheme/oneOf/1/properties/scheme/not",
						keyword: "not",
						params: {},
						message: "must NOT be valid"
					};
					if (vErrors === null) vErrors = [err15];
					else vErrors.push(err15);
					errors++;
				} else {
					errors = _errs23;
					if (vErrors !== null) {
						if (_errs23) vErrors.length = _errs23;
						else vErrors = null;
					}
				}
			}
		}
		var _valid1 = _errs19 === errors;
		if (_valid1 && valid4) {
			valid4 = false;
			passing1 = [passing1, 1];
		} else if (_valid1) {
			valid4 = true;
			passing1 = 1;
		}
		if (!valid4) {
			const err16 = {
				instancePath,
				schemaPath: "#/definitions/HTTPSecurityScheme/oneOf",
				keyword: "oneOf",
				params: { passingSchemas: passing1 },
				message: "must match exactly one schema in oneOf"
			};
			if (vErrors === null) vErrors = [err16];
			else vErrors.push(err16);
			errors++;
		} else {
			errors = _errs16;
			if (vErrors !== null) {
				if (_errs16) vErrors.length = _errs16;
				else vErrors = null;
			}
		}
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.scheme === void 0) {
				const err17 = {
					instancePath,
					schemaPath: "#/definitions/HTTPSecurityScheme/required",
					keyword: "required",
					params: { missingProperty: "scheme" },
					message: "must have required property 'scheme'"
				};
				if (vErrors === null) vErrors = [err17];
				else vErrors.push(err17);
				errors++;
			}
			if (data.type === void 0) {
				const err18 = {
					instancePath,
					schemaPath: "#/definitions/HTTPSecurityScheme/required",
					keyword: "required",
					params: { missingProperty: "type" },
					message: "must have required property 'type'"
				};
				if (vErrors === null) vErrors = [err18];
				else vErrors.push(err18);
				errors++;
			}
			for (const key1 in data) if (!(key1 === "scheme" || key1 === "bearerFormat" || key1 === "description" || key1 === "type" || pattern0.test(key1))) {
				const err19 = {
					instancePath,
					schemaPath: "#/definitions/HTTPSecurityScheme/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key1 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err19];
				else vErrors.push(err19);
				errors++;
			}
			if (data.scheme !== void 0) {
				if (typeof data.scheme !== "string") {
					const err20 = {
						instancePath: instancePath + "/scheme",
						schemaPath: "#/definitions/HTTPSecurityScheme/properties/scheme/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err20];
					else vErrors.push(err20);
					errors++;
				}
			}
			if (data.bearerFormat !== void 0) {
				if (typeof data.bearerFormat !== "string") {
					const err21 = {
						instancePath: instancePath + "/bearerFormat",
						schemaPath: "#/definitions/HTTPSecurityScheme/properties/bearerFormat/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err21];
					else vErrors.push(err21);
					errors++;
				}
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err22 = {
						instancePath: instancePath + "/description",
						schemaPath: "#/definitions/HTTPSecurityScheme/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err22];
					else vErrors.push(err22);
					errors++;
				}
			}
			if (data.type !== void 0) {
				let data9 = data.type;
				if (typeof data9 !== "string") {
					const err23 = {
						instancePath: instancePath + "/type",
						schemaPath: "#/definitions/HTTPSecurityScheme/properties/type/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err23];
					else vErrors.push(err23);
					errors++;
				}
				if (!(data9 === "http")) {
					const err24 = {
						instancePath: instancePath + "/type",
						schemaPath: "#/definitions/HTTPSecurityScheme/properties/type/enum",
						keyword: "enum",
						params: { allowedValues: schema80.properties.type.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err24];
					else vErrors.push(err24);
					errors++;
				}
			}
		} else {
			const err25 = {
				instancePath,
				schemaPath: "#/definitions/HTTPSecurityScheme/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err25];
			else vErrors.push(err25);
			errors++;
		}
		var _valid0 = _errs13 === errors;
		if (_valid0 && valid0) {
			valid0 = false;
			passing0 = [passing0, 1];
		} else {
			if (_valid0) {
				valid0 = true;
				passing0 = 1;
			}
			const _errs34 = errors;
			if (!validate60(data, {
				instancePath,
				parentData,
				parentDataProperty,
				rootData
			})) {
				vErrors = vErrors === null ? validate60.errors : vErrors.concat(validate60.errors);
				errors = vErrors.length;
			}
			var _valid0 = _errs34 === errors;
			if (_valid0 && valid0) {
				valid0 = false;
				passing0 = [passing0, 2];
			} else {
				if (_valid0) {
					valid0 = true;
					passing0 = 2;
				}
				const _errs35 = errors;
				if (data && typeof data == "object" && !Array.isArray(data)) {
					if (data.type === void 0) {
						const err26 = {
							instancePath,
							schemaPath: "#/definitions/OpenIdConnectSecurityScheme/required",
							keyword: "required",
							params: { missingProperty: "type" },
							message: "must have required property 'type'"
						};
						if (vErrors === null) vErrors = [err26];
						else vErrors.push(err26);
						errors++;
					}
					if (data.openIdConnectUrl === void 0) {
						const err27 = {
							instancePath,
							schemaPath: "#/definitions/OpenIdConnectSecurityScheme/required",
							keyword: "required",
							params: { missingProperty: "openIdConnectUrl" },
							message: "must have required property 'openIdConnectUrl'"
						};
						if (vErrors === null) vErrors = [err27];
						else vErrors.push(err27);
						errors++;
					}
					for (const key2 in data) if (!(key2 === "type" || key2 === "openIdConnectUrl" || key2 === "description" || pattern0.test(key2))) {
						const err28 = {
							instancePath,
							schemaPath: "#/definitions/OpenIdConnectSecurityScheme/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key2 },
							message: "must NOT have additional properties"
						};
						if (vErrors === null) vErrors = [err28];
						else vErrors.push(err28);
						errors++;
					}
					if (data.type !== void 0) {
						let data10 = data.type;
						if (typeof data10 !== "string") {
							const err29 = {
								instancePath: instancePath + "/type",
								schemaPath: "#/definitions/OpenIdConnectSecurityScheme/properties/type/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err29];
							else vErrors.push(err29);
							errors++;
						}
						if (!(data10 === "openIdConnect")) {
							const err30 = {
								instancePath: instancePath + "/type",
								schemaPath: "#/definitions/OpenIdConnectSecurityScheme/properties/type/enum",
								keyword: "enum",
								params: { allowedValues: schema87.properties.type.enum },
								message: "must be equal to one of the allowed values"
							};
							if (vErrors === null) vErrors = [err30];
							else vErrors.push(err30);
							errors++;
						}
					}
					if (data.openIdConnectUrl !== void 0) {
						if (!(typeof data.openIdConnectUrl === "string")) {
							const err31 = {
								instancePath: instancePath + "/openIdConnectUrl",
								schemaPath: "#/definitions/OpenIdConnectSecurityScheme/properties/openIdConnectUrl/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err31];
							else vErrors.push(err31);
							errors++;
						}
					}
					if (data.description !== void 0) {
						if (typeof data.description !== "string") {
							const err32 = {
								instancePath: instancePath + "/description",
								schemaPath: "#/definitions/OpenIdConnectSecurityScheme/properties/description/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err32];
							else vErrors.push(err32);
							errors++;
						}
					}
				} else {
					const err33 = {
						instancePath,
						schemaPath: "#/definitions/OpenIdConnectSecurityScheme/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err33];
					else vErrors.push(err33);
					errors++;
				}
				var _valid0 = _errs35 === errors;
				if (_valid0 && valid0) {
					valid0 = false;
					passing0 = [passing0, 3];
				} else if (_valid0) {
					valid0 = true;
					passing0 = 3;
				}
			}
		}
		if (!valid0) {
			const err34 = {
				instancePath,
				schemaPath: "#/oneOf",
				keyword: "oneOf",
				params: { passingSchemas: passing0 },
				message: "must match exactly one schema in oneOf"
			};
			if (vErrors === null) vErrors = [err34];
			else vErrors.push(err34);
			errors++;
		} else {
			errors = _errs0;
			if (vErrors !== null) {
				if (_errs0) vErrors.length = _errs0;
				else vErrors = null;
			}
		}
		validate59.errors = vErrors;
		return errors === 0;
	}
	function validate53(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!(func3.call(schema69.properties, key0) || pattern0.test(key0))) {
				const err0 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.schemas !== void 0) {
				let data0 = data.schemas;
				if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
					for (const key1 in data0) if (pattern59.test(key1)) {
						let data1 = data0[key1];
						const _errs5 = errors;
						let valid2 = false;
						let passing0 = null;
						const _errs6 = errors;
						if (!validate21(data1, {
							instancePath: instancePath + "/schemas/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							parentData: data0,
							parentDataProperty: key1,
							rootData
						})) {
							vErrors = vErrors === null ? validate21.errors : vErrors.concat(validate21.errors);
							errors = vErrors.length;
						}
						var _valid0 = _errs6 === errors;
						if (_valid0) {
							valid2 = true;
							passing0 = 0;
						}
						const _errs7 = errors;
						if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
							if (data1.$ref === void 0) {
								const err1 = {
									instancePath: instancePath + "/schemas/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/definitions/Reference/required",
									keyword: "required",
									params: { missingProperty: "$ref" },
									message: "must have required property '$ref'"
								};
								if (vErrors === null) vErrors = [err1];
								else vErrors.push(err1);
								errors++;
							}
							for (const key2 in data1) if (pattern17.test(key2)) {
								if (!(typeof data1[key2] === "string")) {
									const err2 = {
										instancePath: instancePath + "/schemas/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
										schemaPath: "#/definitions/Reference/patternProperties/%5E%5C%24ref%24/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err2];
									else vErrors.push(err2);
									errors++;
								}
							}
						} else {
							const err3 = {
								instancePath: instancePath + "/schemas/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/definitions/Reference/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err3];
							else vErrors.push(err3);
							errors++;
						}
						var _valid0 = _errs7 === errors;
						if (_valid0 && valid2) {
							valid2 = false;
							passing0 = [passing0, 1];
						} else if (_valid0) {
							valid2 = true;
							passing0 = 1;
						}
						if (!valid2) {
							const err4 = {
								instancePath: instancePath + "/schemas/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/properties/schemas/patternProperties/%5E%5Ba-zA-Z0-9%5C.%5C-_%5D%2B%24/oneOf",
								keyword: "oneOf",
								params: { passingSchemas: passing0 },
								message: "must match exactly one schema in oneOf"
							};
							if (vErrors === null) vErrors = [err4];
							else vErrors.push(err4);
							errors++;
						} else {
							errors = _errs5;
							if (vErrors !== null) {
								if (_errs5) vErrors.length = _errs5;
								else vErrors = null;
							}
						}
					}
				} else {
					const err5 = {
						instancePath: instancePath + "/schemas",
						schemaPath: "#/properties/schemas/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.responses !== void 0) {
				let data3 = data.responses;
				if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
					for (const key3 in data3) if (pattern59.test(key3)) {
						let data4 = data3[key3];
						const _errs15 = errors;
						let valid6 = false;
						let passing1 = null;
						const _errs16 = errors;
						if (data4 && typeof data4 == "object" && !Array.isArray(data4)) {
							if (data4.$ref === void 0) {
								const err6 = {
									instancePath: instancePath + "/responses/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/definitions/Reference/required",
									keyword: "required",
									params: { missingProperty: "$ref" },
									message: "must have required property '$ref'"
								};
								if (vErrors === null) vErrors = [err6];
								else vErrors.push(err6);
								errors++;
							}
							for (const key4 in data4) if (pattern17.test(key4)) {
								if (!(typeof data4[key4] === "string")) {
									const err7 = {
										instancePath: instancePath + "/responses/" + key3.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),
										schemaPath: "#/definitions/Reference/patternProperties/%5E%5C%24ref%24/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err7];
									else vErrors.push(err7);
									errors++;
								}
							}
						} else {
							const err8 = {
								instancePath: instancePath + "/responses/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/definitions/Reference/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err8];
							else vErrors.push(err8);
							errors++;
						}
						var _valid1 = _errs16 === errors;
						if (_valid1) {
							valid6 = true;
							passing1 = 0;
						}
						const _errs21 = errors;
						if (!validate38(data4, {
							instancePath: instancePath + "/responses/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),
							parentData: data3,
							parentDataProperty: key3,
							rootData
						})) {
							vErrors = vErrors === null ? validate38.errors : vErrors.concat(validate38.errors);
							errors = vErrors.length;
						}
						var _valid1 = _errs21 === errors;
						if (_valid1 && valid6) {
							valid6 = false;
							passing1 = [passing1, 1];
						} else if (_valid1) {
							valid6 = true;
							passing1 = 1;
						}
						if (!valid6) {
							const err9 = {
								instancePath: instancePath + "/responses/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/properties/responses/patternProperties/%5E%5Ba-zA-Z0-9%5C.%5C-_%5D%2B%24/oneOf",
								keyword: "oneOf",
								params: { passingSchemas: passing1 },
								message: "must match exactly one schema in oneOf"
							};
							if (vErrors === null) vErrors = [err9];
							else vErrors.push(err9);
							errors++;
						} else {
							errors = _errs15;
							if (vErrors !== null) {
								if (_errs15) vErrors.length = _errs15;
								else vErrors = null;
							}
						}
					}
				} else {
					const err10 = {
						instancePath: instancePath + "/responses",
						schemaPath: "#/properties/responses/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
			}
			if (data.parameters !== void 0) {
				let data6 = data.parameters;
				if (data6 && typeof data6 == "object" && !Array.isArray(data6)) {
					for (const key5 in data6) if (pattern59.test(key5)) {
						let data7 = data6[key5];
						const _errs25 = errors;
						let valid10 = false;
						let passing2 = null;
						const _errs26 = errors;
						if (data7 && typeof data7 == "object" && !Array.isArray(data7)) {
							if (data7.$ref === void 0) {
								const err11 = {
									instancePath: instancePath + "/parameters/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/definitions/Reference/required",
									keyword: "required",
									params: { missingProperty: "$ref" },
									message: "must have required property '$ref'"
								};
								if (vErrors === null) vErrors = [err11];
								else vErrors.push(err11);
								errors++;
							}
							for (const key6 in data7) if (pattern17.test(key6)) {
								if (!(typeof data7[key6] === "string")) {
									const err12 = {
										instancePath: instancePath + "/parameters/" + key5.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"),
										schemaPath: "#/definitions/Reference/patternProperties/%5E%5C%24ref%24/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err12];
									else vErrors.push(err12);
									errors++;
								}
							}
						} else {
							const err13 = {
								instancePath: instancePath + "/parameters/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/definitions/Reference/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err13];
							else vErrors.push(err13);
							errors++;
						}
						var _valid2 = _errs26 === errors;
						if (_valid2) {
							valid10 = true;
							passing2 = 0;
						}
						const _errs31 = errors;
						if (!validate20(data7, {
							instancePath: instancePath + "/parameters/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),
							parentData: data6,
							parentDataProperty: key5,
							rootData
						})) {
							vErrors = vErrors === null ? validate20.errors : vErrors.concat(validate20.errors);
							errors = vErrors.length;
						}
						var _valid2 = _errs31 === errors;
						if (_valid2 && valid10) {
							valid10 = false;
							passing2 = [passing2, 1];
						} else if (_valid2) {
							valid10 = true;
							passing2 = 1;
						}
						if (!valid10) {
							const err14 = {
								instancePath: instancePath + "/parameters/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/properties/parameters/patternProperties/%5E%5Ba-zA-Z0-9%5C.%5C-_%5D%2B%24/oneOf",
								keyword: "oneOf",
								params: { passingSchemas: passing2 },
								message: "must match exactly one schema in oneOf"
							};
							if (vErrors === null) vErrors = [err14];
							else vErrors.push(err14);
							errors++;
						} else {
							errors = _errs25;
							if (vErrors !== null) {
								if (_errs25) vErrors.length = _errs25;
								else vErrors = null;
							}
						}
					}
				} else {
					const err15 = {
						instancePath: instancePath + "/parameters",
						schemaPath: "#/properties/parameters/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err15];
					else vErrors.push(err15);
					errors++;
				}
			}
			if (data.examples !== void 0) {
				let data9 = data.examples;
				if (data9 && typeof data9 == "object" && !Array.isArray(data9)) {
					for (const key7 in data9) if (pattern59.test(key7)) {
						let data10 = data9[key7];
						const _errs35 = errors;
						let valid14 = false;
						let passing3 = null;
						const _errs36 = errors;
						if (data10 && typeof data10 == "object" && !Array.isArray(data10)) {
							if (data10.$ref === void 0) {
								const err16 = {
									instancePath: instancePath + "/examples/" + key7.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/definitions/Reference/required",
									keyword: "required",
									params: { missingProperty: "$ref" },
									message: "must have required property '$ref'"
								};
								if (vErrors === null) vErrors = [err16];
								else vErrors.push(err16);
								errors++;
							}
							for (const key8 in data10) if (pattern17.test(key8)) {
								if (!(typeof data10[key8] === "string")) {
									const err17 = {
										instancePath: instancePath + "/examples/" + key7.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + key8.replace(/~/g, "~0").replace(/\//g, "~1"),
										schemaPath: "#/definitions/Reference/patternProperties/%5E%5C%24ref%24/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err17];
									else vErrors.push(err17);
									errors++;
								}
							}
						} else {
							const err18 = {
								instancePath: instancePath + "/examples/" + key7.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/definitions/Reference/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err18];
							else vErrors.push(err18);
							errors++;
						}
						var _valid3 = _errs36 === errors;
						if (_valid3) {
							valid14 = true;
							passing3 = 0;
						}
						const _errs41 = errors;
						if (data10 && typeof data10 == "object" && !Array.isArray(data10)) {
							for (const key9 in data10) if (!(key9 === "summary" || key9 === "description" || key9 === "value" || key9 === "externalValue" || pattern0.test(key9))) {
								const err19 = {
									instancePath: instancePath + "/examples/" + key7.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/definitions/Example/additionalProperties",
									keyword: "additionalProperties",
									params: { additionalProperty: key9 },
									message: "must NOT have additional properties"
								};
								if (vErrors === null) vErrors = [err19];
								else vErrors.push(err19);
								errors++;
							}
							if (data10.summary !== void 0) {
								if (typeof data10.summary !== "string") {
									const err20 = {
										instancePath: instancePath + "/examples/" + key7.replace(/~/g, "~0").replace(/\//g, "~1") + "/summary",
										schemaPath: "#/definitions/Example/properties/summary/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err20];
									else vErrors.push(err20);
									errors++;
								}
							}
							if (data10.description !== void 0) {
								if (typeof data10.description !== "string") {
									const err21 = {
										instancePath: instancePath + "/examples/" + key7.replace(/~/g, "~0").replace(/\//g, "~1") + "/description",
										schemaPath: "#/definitions/Example/properties/description/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err21];
									else vErrors.push(err21);
									errors++;
								}
							}
							if (data10.externalValue !== void 0) {
								if (!(typeof data10.externalValue === "string")) {
									const err22 = {
										instancePath: instancePath + "/examples/" + key7.replace(/~/g, "~0").replace(/\//g, "~1") + "/externalValue",
										schemaPath: "#/definitions/Example/properties/externalValue/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err22];
									else vErrors.push(err22);
									errors++;
								}
							}
						} else {
							const err23 = {
								instancePath: instancePath + "/examples/" + key7.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/definitions/Example/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err23];
							else vErrors.push(err23);
							errors++;
						}
						var _valid3 = _errs41 === errors;
						if (_valid3 && valid14) {
							valid14 = false;
							passing3 = [passing3, 1];
						} else if (_valid3) {
							valid14 = true;
							passing3 = 1;
						}
						if (!valid14) {
							const err24 = {
								instancePath: instancePath + "/examples/" + key7.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/properties/examples/patternProperties/%5E%5Ba-zA-Z0-9%5C.%5C-_%5D%2B%24/oneOf",
								keyword: "oneOf",
								params: { passingSchemas: passing3 },
								message: "must match exactly one schema in oneOf"
							};
							if (vErrors === null) vErrors = [err24];
							else vErrors.push(err24);
							errors++;
						} else {
							errors = _errs35;
							if (vErrors !== null) {
								if (_errs35) vErrors.length = _errs35;
								else vErrors = null;
							}
						}
					}
				} else {
					const err25 = {
						instancePath: instancePath + "/examples",
						schemaPath: "#/properties/examples/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err25];
					else vErrors.push(err25);
					errors++;
				}
			}
			if (data.requestBodies !== void 0) {
				let data15 = data.requestBodies;
				if (data15 && typeof data15 == "object" && !Array.isArray(data15)) {
					for (const key10 in data15) if (pattern59.test(key10)) {
						let data16 = data15[key10];
						const _errs54 = errors;
						let valid20 = false;
						let passing4 = null;
						const _errs55 = errors;
						if (data16 && typeof data16 == "object" && !Array.isArray(data16)) {
							if (data16.$ref === void 0) {
								const err26 = {
									instancePath: instancePath + "/requestBodies/" + key10.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/definitions/Reference/required",
									keyword: "required",
									params: { missingProperty: "$ref" },
									message: "must have required property '$ref'"
								};
								if (vErrors === null) vErrors = [err26];
								else vErrors.push(err26);
								errors++;
							}
							for (const key11 in data16) if (pattern17.test(key11)) {
								if (!(typeof data16[key11] === "string")) {
									const err27 = {
										instancePath: instancePath + "/requestBodies/" + key10.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + key11.replace(/~/g, "~0").replace(/\//g, "~1"),
										schemaPath: "#/definitions/Reference/patternProperties/%5E%5C%24ref%24/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err27];
									else vErrors.push(err27);
									errors++;
								}
							}
						} else {
							const err28 = {
								instancePath: instancePath + "/requestBodies/" + key10.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/definitions/Reference/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err28];
							else vErrors.push(err28);
							errors++;
						}
						var _valid4 = _errs55 === errors;
						if (_valid4) {
							valid20 = true;
							passing4 = 0;
						}
						const _errs60 = errors;
						if (!validate34(data16, {
							instancePath: instancePath + "/requestBodies/" + key10.replace(/~/g, "~0").replace(/\//g, "~1"),
							parentData: data15,
							parentDataProperty: key10,
							rootData
						})) {
							vErrors = vErrors === null ? validate34.errors : vErrors.concat(validate34.errors);
							errors = vErrors.length;
						}
						var _valid4 = _errs60 === errors;
						if (_valid4 && valid20) {
							valid20 = false;
							passing4 = [passing4, 1];
						} else if (_valid4) {
							valid20 = true;
							passing4 = 1;
						}
						if (!valid20) {
							const err29 = {
								instancePath: instancePath + "/requestBodies/" + key10.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/properties/requestBodies/patternProperties/%5E%5Ba-zA-Z0-9%5C.%5C-_%5D%2B%24/oneOf",
								keyword: "oneOf",
								params: { passingSchemas: passing4 },
								message: "must match exactly one schema in oneOf"
							};
							if (vErrors === null) vErrors = [err29];
							else vErrors.push(err29);
							errors++;
						} else {
							errors = _errs54;
							if (vErrors !== null) {
								if (_errs54) vErrors.length = _errs54;
								else vErrors = null;
							}
						}
					}
				} else {
					const err30 = {
						instancePath: instancePath + "/requestBodies",
						schemaPath: "#/properties/requestBodies/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err30];
					else vErrors.push(err30);
					errors++;
				}
			}
			if (data.headers !== void 0) {
				let data18 = data.headers;
				if (data18 && typeof data18 == "object" && !Array.isArray(data18)) {
					for (const key12 in data18) if (pattern59.test(key12)) {
						let data19 = data18[key12];
						const _errs64 = errors;
						let valid24 = false;
						let passing5 = null;
						const _errs65 = errors;
						if (data19 && typeof data19 == "object" && !Array.isArray(data19)) {
							if (data19.$ref === void 0) {
								const err31 = {
									instancePath: instancePath + "/headers/" + key12.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/definitions/Reference/required",
									keyword: "required",
									params: { missingProperty: "$ref" },
									message: "must have required property '$ref'"
								};
								if (vErrors === null) vErrors = [err31];
								else vErrors.push(err31);
								errors++;
							}
							for (const key13 in data19) if (pattern17.test(key13)) {
								if (!(typeof data19[key13] === "string")) {
									const err32 = {
										instancePath: instancePath + "/headers/" + key12.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + key13.replace(/~/g, "~0").replace(/\//g, "~1"),
										schemaPath: "#/definitions/Reference/patternProperties/%5E%5C%24ref%24/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err32];
									else vErrors.push(err32);
									errors++;
								}
							}
						} else {
							const err33 = {
								instancePath: instancePath + "/headers/" + key12.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/definitions/Reference/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err33];
							else vErrors.push(err33);
							errors++;
						}
						var _valid5 = _errs65 === errors;
						if (_valid5) {
							valid24 = true;
							passing5 = 0;
						}
						const _errs70 = errors;
						if (!validate26(data19, {
							instancePath: instancePath + "/headers/" + key12.replace(/~/g, "~0").replace(/\//g, "~1"),
							parentData: data18,
							parentDataProperty: key12,
							rootData
						})) {
							vErrors = vErrors === null ? validate26.errors : vErrors.concat(validate26.errors);
							errors = vErrors.length;
						}
						var _valid5 = _errs70 === errors;
						if (_valid5 && valid24) {
							valid24 = false;
							passing5 = [passing5, 1];
						} else if (_valid5) {
							valid24 = true;
							passing5 = 1;
						}
						if (!valid24) {
							const err34 = {
								instancePath: instancePath + "/headers/" + key12.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/properties/headers/patternProperties/%5E%5Ba-zA-Z0-9%5C.%5C-_%5D%2B%24/oneOf",
								keyword: "oneOf",
								params: { passingSchemas: passing5 },
								message: "must match exactly one schema in oneOf"
							};
							if (vErrors === null) vErrors = [err34];
							else vErrors.push(err34);
							errors++;
						} else {
							errors = _errs64;
							if (vErrors !== null) {
								if (_errs64) vErrors.length = _errs64;
								else vErrors = null;
							}
						}
					}
				} else {
					const err35 = {
						instancePath: instancePath + "/headers",
						schemaPath: "#/properties/headers/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err35];
					else vErrors.push(err35);
					errors++;
				}
			}
			if (data.securitySchemes !== void 0) {
				let data21 = data.securitySchemes;
				if (data21 && typeof data21 == "object" && !Array.isArray(data21)) {
					for (const key14 in data21) if (pattern59.test(key14)) {
						let data22 = data21[key14];
						const _errs74 = errors;
						let valid28 = false;
						let passing6 = null;
						const _errs75 = errors;
						if (data22 && typeof data22 == "object" && !Array.isArray(data22)) {
							if (data22.$ref === void 0) {
								const err36 = {
									instancePath: instancePath + "/securitySchemes/" + key14.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/definitions/Reference/required",
									keyword: "required",
									params: { missingProperty: "$ref" },
									message: "must have required property '$ref'"
								};
								if (vErrors === null) vErrors = [err36];
								else vErrors.push(err36);
								errors++;
							}
							for (const key15 in data22) if (pattern17.test(key15)) {
								if (!(typeof data22[key15] === "string")) {
									const err37 = {
										instancePath: instancePath + "/securitySchemes/" + key14.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + key15.replace(/~/g, "~0").replace(/\//g, "~1"),
										schemaPath: "#/definitions/Reference/patternProperties/%5E%5C%24ref%24/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err37];
									else vErrors.push(err37);
									errors++;
								}
							}
						} else {
							const err38 = {
								instancePath: instancePath + "/securitySchemes/" + key14.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/definitions/Reference/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err38];
							else vErrors.push(err38);
							errors++;
						}
						var _valid6 = _errs75 === errors;
						if (_valid6) {
							valid28 = true;
							passing6 = 0;
						}
						const _errs80 = errors;
						if (!validate59(data22, {
							instancePath: instancePath + "/securitySchemes/" + key14.replace(/~/g, "~0").replace(/\//g, "~1"),
							parentData: data21,
							parentDataProperty: key14,
							rootData
						})) {
							vErrors = vErrors === null ? validate59.errors : vErrors.concat(validate59.errors);
							errors = vErrors.length;
						}
						var _valid6 = _errs80 === errors;
						if (_valid6 && valid28) {
							valid28 = false;
							passing6 = [passing6, 1];
						} else if (_valid6) {
							valid28 = true;
							passing6 = 1;
						}
						if (!valid28) {
							const err39 = {
								instancePath: instancePath + "/securitySchemes/" + key14.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/properties/securitySchemes/patternProperties/%5E%5Ba-zA-Z0-9%5C.%5C-_%5D%2B%24/oneOf",
								keyword: "oneOf",
								params: { passingSchemas: passing6 },
								message: "must match exactly one schema in oneOf"
							};
							if (vErrors === null) vErrors = [err39];
							else vErrors.push(err39);
							errors++;
						} else {
							errors = _errs74;
							if (vErrors !== null) {
								if (_errs74) vErrors.length = _errs74;
								else vErrors = null;
							}
						}
					}
				} else {
					const err40 = {
						instancePath: instancePath + "/securitySchemes",
						schemaPath: "#/properties/securitySchemes/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err40];
					else vErrors.push(err40);
					errors++;
				}
			}
			if (data.links !== void 0) {
				let data24 = data.links;
				if (data24 && typeof data24 == "object" && !Array.isArray(data24)) {
					for (const key16 in data24) if (pattern59.test(key16)) {
						let data25 = data24[key16];
						const _errs84 = errors;
						let valid32 = false;
						let passing7 = null;
						const _errs85 = errors;
						if (data25 && typeof data25 == "object" && !Array.isArray(data25)) {
							if (data25.$ref === void 0) {
								const err41 = {
									instancePath: instancePath + "/links/" + key16.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/definitions/Reference/required",
									keyword: "required",
									params: { missingProperty: "$ref" },
									message: "must have required property '$ref'"
								};
								if (vErrors === null) vErrors = [err41];
								else vErrors.push(err41);
								errors++;
							}
							for (const key17 in data25) if (pattern17.test(key17)) {
								if (!(typeof data25[key17] === "string")) {
									const err42 = {
										instancePath: instancePath + "/links/" + key16.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + key17.replace(/~/g, "~0").replace(/\//g, "~1"),
										schemaPath: "#/definitions/Reference/patternProperties/%5E%5C%24ref%24/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err42];
									else vErrors.push(err42);
									errors++;
								}
							}
						} else {
							const err43 = {
								instancePath: instancePath + "/links/" + key16.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/definitions/Reference/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err43];
							else vErrors.push(err43);
							errors++;
						}
						var _valid7 = _errs85 === errors;
						if (_valid7) {
							valid32 = true;
							passing7 = 0;
						}
						const _errs90 = errors;
						if (!validate41(data25, {
							instancePath: instancePath + "/links/" + key16.replace(/~/g, "~0").replace(/\//g, "~1"),
							parentData: data24,
							parentDataProperty: key16,
							rootData
						})) {
							vErrors = vErrors === null ? validate41.errors : vErrors.concat(validate41.errors);
							errors = vErrors.length;
						}
						var _valid7 = _errs90 === errors;
						if (_valid7 && valid32) {
							valid32 = false;
							passing7 = [passing7, 1];
						} else if (_valid7) {
							valid32 = true;
							passing7 = 1;
						}
						if (!valid32) {
							const err44 = {
								instancePath: instancePath + "/links/" + key16.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/properties/links/patternProperties/%5E%5Ba-zA-Z0-9%5C.%5C-_%5D%2B%24/oneOf",
								keyword: "oneOf",
								params: { passingSchemas: passing7 },
								message: "must match exactly one schema in oneOf"
							};
							if (vErrors === null) vErrors = [err44];
							else vErrors.push(err44);
							errors++;
						} else {
							errors = _errs84;
							if (vErrors !== null) {
								if (_errs84) vErrors.length = _errs84;
								else vErrors = null;
							}
						}
					}
				} else {
					const err45 = {
						instancePath: instancePath + "/links",
						schemaPath: "#/properties/links/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err45];
					else vErrors.push(err45);
					errors++;
				}
			}
			if (data.callbacks !== void 0) {
				let data27 = data.callbacks;
				if (data27 && typeof data27 == "object" && !Array.isArray(data27)) {
					for (const key18 in data27) if (pattern59.test(key18)) {
						let data28 = data27[key18];
						const _errs94 = errors;
						let valid36 = false;
						let passing8 = null;
						const _errs95 = errors;
						if (data28 && typeof data28 == "object" && !Array.isArray(data28)) {
							if (data28.$ref === void 0) {
								const err46 = {
									instancePath: instancePath + "/callbacks/" + key18.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/definitions/Reference/required",
									keyword: "required",
									params: { missingProperty: "$ref" },
									message: "must have required property '$ref'"
								};
								if (vErrors === null) vErrors = [err46];
								else vErrors.push(err46);
								errors++;
							}
							for (const key19 in data28) if (pattern17.test(key19)) {
								if (!(typeof data28[key19] === "string")) {
									const err47 = {
										instancePath: instancePath + "/callbacks/" + key18.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + key19.replace(/~/g, "~0").replace(/\//g, "~1"),
										schemaPath: "#/definitions/Reference/patternProperties/%5E%5C%24ref%24/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err47];
									else vErrors.push(err47);
									errors++;
								}
							}
						} else {
							const err48 = {
								instancePath: instancePath + "/callbacks/" + key18.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/definitions/Reference/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err48];
							else vErrors.push(err48);
							errors++;
						}
						var _valid8 = _errs95 === errors;
						if (_valid8) {
							valid36 = true;
							passing8 = 0;
						}
						const _errs100 = errors;
						if (!validate47(data28, {
							instancePath: instancePath + "/callbacks/" + key18.replace(/~/g, "~0").replace(/\//g, "~1"),
							parentData: data27,
							parentDataProperty: key18,
							rootData
						})) {
							vErrors = vErrors === null ? validate47.errors : vErrors.concat(validate47.errors);
							errors = vErrors.length;
						}
						var _valid8 = _errs100 === errors;
						if (_valid8 && valid36) {
							valid36 = false;
							passing8 = [passing8, 1];
						} else if (_valid8) {
							valid36 = true;
							passing8 = 1;
						}
						if (!valid36) {
							const err49 = {
								instancePath: instancePath + "/callbacks/" + key18.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/properties/callbacks/patternProperties/%5E%5Ba-zA-Z0-9%5C.%5C-_%5D%2B%24/oneOf",
								keyword: "oneOf",
								params: { passingSchemas: passing8 },
								message: "must match exactly one schema in oneOf"
							};
							if (vErrors === null) vErrors = [err49];
							else vErrors.push(err49);
							errors++;
						} else {
							errors = _errs94;
							if (vErrors !== null) {
								if (_errs94) vErrors.length = _errs94;
								else vErrors = null;
							}
						}
					}
				} else {
					const err50 = {
						instancePath: instancePath + "/callbacks",
						schemaPath: "#/properties/callbacks/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err50];
					else vErrors.push(err50);
					errors++;
				}
			}
		} else {
			const err51 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err51];
			else vErrors.push(err51);
			errors++;
		}
		validate53.errors = vErrors;
		return errors === 0;
	}
	function validate10(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
		let vErrors = null;
		let errors = 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.openapi === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "openapi" },
					message: "must have required property 'openapi'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.info === void 0) {
				const err1 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "info" },
					message: "must have required property 'info'"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.paths === void 0) {
				const err2 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "paths" },
					message: "must have required property 'paths'"
				};
				if (vErrors === null) vErrors = [err2];
				else vErrors.push(err2);
				errors++;
			}
			for (const key0 in data) if (!(key0 === "openapi" || key0 === "info" || key0 === "externalDocs" || key0 === "servers" || key0 === "security" || key0 === "tags" || key0 === "paths" || key0 === "components" || pattern0.test(key0))) {
				const err3 = {
					instancePath,
					schemaPath: "#/additionalProperties",
					keyword: "additionalProperties",
					params: { additionalProperty: key0 },
					message: "must NOT have additional properties"
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
			if (data.openapi !== void 0) {
				let data0 = data.openapi;
				if (typeof data0 === "string") {
					if (!pattern1.test(data0)) {
						const err4 = {
							instancePath: instancePath + "/openapi",
							schemaPath: "#/properties/openapi/pattern",
							keyword: "pattern",
							params: { pattern: "^3\\.0\\.\\d(-.+)?$" },
							message: "must match pattern \"^3\\.0\\.\\d(-.+)?$\""
						};
						if (vErrors === null) vErrors = [err4];
						else vErrors.push(err4);
						errors++;
					}
				} else {
					const err5 = {
						instancePath: instancePath + "/openapi",
						schemaPath: "#/properties/openapi/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.info !== void 0) {
				if (!validate11(data.info, {
					instancePath: instancePath + "/info",
					parentData: data,
					parentDataProperty: "info",
					rootData
				})) {
					vErrors = vErrors === null ? validate11.errors : vErrors.concat(validate11.errors);
					errors = vErrors.length;
				}
			}
			if (data.externalDocs !== void 0) {
				let data2 = data.externalDocs;
				if (data2 && typeof data2 == "object" && !Array.isArray(data2)) {
					if (data2.url === void 0) {
						const err6 = {
							instancePath: instancePath + "/externalDocs",
							schemaPath: "#/definitions/ExternalDocumentation/required",
							keyword: "required",
							params: { missingProperty: "url" },
							message: "must have required property 'url'"
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
					for (const key1 in data2) if (!(key1 === "description" || key1 === "url" || pattern0.test(key1))) {
						const err7 = {
							instancePath: instancePath + "/externalDocs",
							schemaPath: "#/definitions/ExternalDocumentation/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key1 },
							message: "must NOT have additional properties"
						};
						if (vErrors === null) vErrors = [err7];
						else vErrors.push(err7);
						errors++;
					}
					if (data2.description !== void 0) {
						if (typeof data2.description !== "string") {
							const err8 = {
								instancePath: instancePath + "/externalDocs/description",
								schemaPath: "#/definitions/ExternalDocumentation/properties/description/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err8];
							else vErrors.push(err8);
							errors++;
						}
					}
					if (data2.url !== void 0) {
						if (!(typeof data2.url === "string")) {
							const err9 = {
								instancePath: instancePath + "/externalDocs/url",
								schemaPath: "#/definitions/ExternalDocumentation/properties/url/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err9];
							else vErrors.push(err9);
							errors++;
						}
					}
				} else {
					const err10 = {
						instancePath: instancePath + "/externalDocs",
						schemaPath: "#/definitions/ExternalDocumentation/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
			}
			if (data.servers !== void 0) {
				let data5 = data.servers;
				if (Array.isArray(data5)) {
					const len0 = data5.length;
					for (let i0 = 0; i0 < len0; i0++) if (!validate13(data5[i0], {
						instancePath: instancePath + "/servers/" + i0,
						parentData: data5,
						parentDataProperty: i0,
						rootData
					})) {
						vErrors = vErrors === null ? validate13.errors : vErrors.concat(validate13.errors);
						errors = vErrors.length;
					}
				} else {
					const err11 = {
						instancePath: instancePath + "/servers",
						schemaPath: "#/properties/servers/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err11];
					else vErrors.push(err11);
					errors++;
				}
			}
			if (data.security !== void 0) {
				let data7 = data.security;
				if (Array.isArray(data7)) {
					const len1 = data7.length;
					for (let i1 = 0; i1 < len1; i1++) {
						let data8 = data7[i1];
						if (data8 && typeof data8 == "object" && !Array.isArray(data8)) for (const key2 in data8) {
							let data9 = data8[key2];
							if (Array.isArray(data9)) {
								const len2 = data9.length;
								for (let i2 = 0; i2 < len2; i2++) if (typeof data9[i2] !== "string") {
									const err12 = {
										instancePath: instancePath + "/security/" + i1 + "/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2,
										schemaPath: "#/definitions/SecurityRequirement/additionalProperties/items/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err12];
									else vErrors.push(err12);
									errors++;
								}
							} else {
								const err13 = {
									instancePath: instancePath + "/security/" + i1 + "/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/definitions/SecurityRequirement/additionalProperties/type",
									keyword: "type",
									params: { type: "array" },
									message: "must be array"
								};
								if (vErrors === null) vErrors = [err13];
								else vErrors.push(err13);
								errors++;
							}
						}
						else {
							const err14 = {
								instancePath: instancePath + "/security/" + i1,
								schemaPath: "#/definitions/SecurityRequirement/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err14];
							else vErrors.push(err14);
							errors++;
						}
					}
				} else {
					const err15 = {
						instancePath: instancePath + "/security",
						schemaPath: "#/properties/security/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err15];
					else vErrors.push(err15);
					errors++;
				}
			}
			if (data.tags !== void 0) {
				let data11 = data.tags;
				if (Array.isArray(data11)) {
					const len3 = data11.length;
					for (let i3 = 0; i3 < len3; i3++) if (!validate15(data11[i3], {
						instancePath: instancePath + "/tags/" + i3,
						parentData: data11,
						parentDataProperty: i3,
						rootData
					})) {
						vErrors = vErrors === null ? validate15.errors : vErrors.concat(validate15.errors);
						errors = vErrors.length;
					}
					let i4 = data11.length;
					let j0;
					if (i4 > 1) {
						outer0: for (; i4--;) for (j0 = i4; j0--;) if (func0(data11[i4], data11[j0])) {
							const err16 = {
								instancePath: instancePath + "/tags",
								schemaPath: "#/properties/tags/uniqueItems",
								keyword: "uniqueItems",
								params: {
									i: i4,
									j: j0
								},
								message: "must NOT have duplicate items (items ## " + j0 + " and " + i4 + " are identical)"
							};
							if (vErrors === null) vErrors = [err16];
							else vErrors.push(err16);
							errors++;
							break outer0;
						}
					}
				} else {
					const err17 = {
						instancePath: instancePath + "/tags",
						schemaPath: "#/properties/tags/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err17];
					else vErrors.push(err17);
					errors++;
				}
			}
			if (data.paths !== void 0) {
				if (!validate17(data.paths, {
					instancePath: instancePath + "/paths",
					parentData: data,
					parentDataProperty: "paths",
					rootData
				})) {
					vErrors = vErrors === null ? validate17.errors : vErrors.concat(validate17.errors);
					errors = vErrors.length;
				}
			}
			if (data.components !== void 0) {
				if (!validate53(data.components, {
					instancePath: instancePath + "/components",
					parentData: data,
					parentDataProperty: "components",
					rootData
				})) {
					vErrors = vErrors === null ? validate53.errors : vErrors.concat(validate53.errors);
					errors = vErrors.length;
				}
			}
		} else {
			const err18 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err18];
			else vErrors.push(err18);
			errors++;
		}
		validate10.errors = vErrors;
		return errors === 0;
	}
}));
// node_modules/@apidevtools/swagger-parser/lib/validators/schema.js-https-spec-openapis-org-oas-3-1-schema-2021-04-15.cjs
var require_schema_js_https_spec_openapis_org_oas_3_1_schema_2021_04_15 = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	module.exports = validate20;
	module.exports.default = validate20;
	var pattern4 = new RegExp("^x-", "u");
	var pattern5 = new RegExp("^3\\.1\\.\\d+(-.+)?$", "u");
	function validate22(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate22.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			var props0 = {};
			for (const key0 in data) if (pattern4.test(key0)) props0[key0] = true;
		}
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (props0 !== true) {
				props0 = props0 || {};
				props0.name = true;
				props0.url = true;
				props0.email = true;
			}
			if (data.name !== void 0) {
				if (typeof data.name !== "string") {
					const err0 = {
						instancePath: instancePath + "/name",
						schemaPath: "#/properties/name/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err0];
					else vErrors.push(err0);
					errors++;
				}
			}
			if (data.url !== void 0) {
				if (typeof data.url !== "string") {
					const err1 = {
						instancePath: instancePath + "/url",
						schemaPath: "#/properties/url/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
			}
			if (data.email !== void 0) {
				if (typeof data.email !== "string") {
					const err2 = {
						instancePath: instancePath + "/email",
						schemaPath: "#/properties/email/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (props0 !== true) {
				for (const key1 in data) if (!props0 || !props0[key1]) {
					const err3 = {
						instancePath,
						schemaPath: "#/unevaluatedProperties",
						keyword: "unevaluatedProperties",
						params: { unevaluatedProperty: key1 },
						message: "must NOT have unevaluated properties"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
		} else {
			const err4 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err4];
			else vErrors.push(err4);
			errors++;
		}
		validate22.errors = vErrors;
		return errors === 0;
	}
	validate22.evaluated = {
		"props": true,
		"dynamicProps": false,
		"dynamicItems": false
	};
	function validate24(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate24.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			var props0 = {};
			for (const key0 in data) if (pattern4.test(key0)) props0[key0] = true;
		}
		const _errs2 = errors;
		let valid2 = false;
		let passing0 = null;
		const _errs3 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.identifier === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/oneOf/0/required",
					keyword: "required",
					params: { missingProperty: "identifier" },
					message: "must have required property 'identifier'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
		}
		var _valid0 = _errs3 === errors;
		if (_valid0) {
			valid2 = true;
			passing0 = 0;
		}
		const _errs4 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.url === void 0) {
				const err1 = {
					instancePath,
					schemaPath: "#/oneOf/1/required",
					keyword: "required",
					params: { missingProperty: "url" },
					message: "must have required property 'url'"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
		}
		var _valid0 = _errs4 === errors;
		if (_valid0 && valid2) {
			valid2 = false;
			passing0 = [passing0, 1];
		} else if (_valid0) {
			valid2 = true;
			passing0 = 1;
		}
		if (!valid2) {
			const err2 = {
				instancePath,
				schemaPath: "#/oneOf",
				keyword: "oneOf",
				params: { passingSchemas: passing0 },
				message: "must match exactly one schema in oneOf"
			};
			if (vErrors === null) vErrors = [err2];
			else vErrors.push(err2);
			errors++;
		} else {
			errors = _errs2;
			if (vErrors !== null) {
				if (_errs2) vErrors.length = _errs2;
				else vErrors = null;
			}
		}
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.name === void 0) {
				const err3 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "name" },
					message: "must have required property 'name'"
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
			if (props0 !== true) {
				props0 = props0 || {};
				props0.name = true;
				props0.identifier = true;
				props0.url = true;
			}
			if (data.name !== void 0) {
				if (typeof data.name !== "string") {
					const err4 = {
						instancePath: instancePath + "/name",
						schemaPath: "#/properties/name/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.identifier !== void 0) {
				if (typeof data.identifier !== "string") {
					const err5 = {
						instancePath: instancePath + "/identifier",
						schemaPath: "#/properties/identifier/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.url !== void 0) {
				if (!(typeof data.url === "string")) {
					const err6 = {
						instancePath: instancePath + "/url",
						schemaPath: "#/$defs/uri/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
			}
			if (props0 !== true) {
				for (const key1 in data) if (!props0 || !props0[key1]) {
					const err7 = {
						instancePath,
						schemaPath: "#/unevaluatedProperties",
						keyword: "unevaluatedProperties",
						params: { unevaluatedProperty: key1 },
						message: "must NOT have unevaluated properties"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
		} else {
			const err8 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err8];
			else vErrors.push(err8);
			errors++;
		}
		validate24.errors = vErrors;
		return errors === 0;
	}
	validate24.evaluated = {
		"props": true,
		"dynamicProps": false,
		"dynamicItems": false
	};
	function validate21(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate21.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			var props0 = {};
			for (const key0 in data) if (pattern4.test(key0)) props0[key0] = true;
		}
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.title === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "title" },
					message: "must have required property 'title'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.version === void 0) {
				const err1 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "version" },
					message: "must have required property 'version'"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (props0 !== true) {
				props0 = props0 || {};
				props0.title = true;
				props0.summary = true;
				props0.description = true;
				props0.termsOfService = true;
				props0.contact = true;
				props0.license = true;
				props0.version = true;
			}
			if (data.title !== void 0) {
				if (typeof data.title !== "string") {
					const err2 = {
						instancePath: instancePath + "/title",
						schemaPath: "#/properties/title/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.summary !== void 0) {
				if (typeof data.summary !== "string") {
					const err3 = {
						instancePath: instancePath + "/summary",
						schemaPath: "#/properties/summary/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err4 = {
						instancePath: instancePath + "/description",
						schemaPath: "#/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.termsOfService !== void 0) {
				if (typeof data.termsOfService !== "string") {
					const err5 = {
						instancePath: instancePath + "/termsOfService",
						schemaPath: "#/properties/termsOfService/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.contact !== void 0) {
				if (!validate22(data.contact, {
					instancePath: instancePath + "/contact",
					parentData: data,
					parentDataProperty: "contact",
					rootData,
					dynamicAnchors
				})) {
					vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
					errors = vErrors.length;
				}
			}
			if (data.license !== void 0) {
				if (!validate24(data.license, {
					instancePath: instancePath + "/license",
					parentData: data,
					parentDataProperty: "license",
					rootData,
					dynamicAnchors
				})) {
					vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
					errors = vErrors.length;
				}
			}
			if (data.version !== void 0) {
				if (typeof data.version !== "string") {
					const err6 = {
						instancePath: instancePath + "/version",
						schemaPath: "#/properties/version/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
			}
			if (props0 !== true) {
				for (const key1 in data) if (!props0 || !props0[key1]) {
					const err7 = {
						instancePath,
						schemaPath: "#/unevaluatedProperties",
						keyword: "unevaluatedProperties",
						params: { unevaluatedProperty: key1 },
						message: "must NOT have unevaluated properties"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
		} else {
			const err8 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err8];
			else vErrors.push(err8);
			errors++;
		}
		validate21.errors = vErrors;
		return errors === 0;
	}
	validate21.evaluated = {
		"props": true,
		"dynamicProps": false,
		"dynamicItems": false
	};
	function validate28(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate28.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			var props0 = {};
			for (const key0 in data) if (pattern4.test(key0)) props0[key0] = true;
		}
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.default === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "default" },
					message: "must have required property 'default'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (props0 !== true) {
				props0 = props0 || {};
				props0.enum = true;
				props0.default = true;
				props0.descriptions = true;
			}
			if (data.enum !== void 0) {
				let data0 = data.enum;
				if (Array.isArray(data0)) {
					if (data0.length < 1) {
						const err1 = {
							instancePath: instancePath + "/enum",
							schemaPath: "#/properties/enum/minItems",
							keyword: "minItems",
							params: { limit: 1 },
							message: "must NOT have fewer than 1 items"
						};
						if (vErrors === null) vErrors = [err1];
						else vErrors.push(err1);
						errors++;
					}
					const len0 = data0.length;
					for (let i0 = 0; i0 < len0; i0++) if (typeof data0[i0] !== "string") {
						const err2 = {
							instancePath: instancePath + "/enum/" + i0,
							schemaPath: "#/properties/enum/items/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
				} else {
					const err3 = {
						instancePath: instancePath + "/enum",
						schemaPath: "#/properties/enum/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
			if (data.default !== void 0) {
				if (typeof data.default !== "string") {
					const err4 = {
						instancePath: instancePath + "/default",
						schemaPath: "#/properties/default/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.descriptions !== void 0) {
				if (typeof data.descriptions !== "string") {
					const err5 = {
						instancePath: instancePath + "/descriptions",
						schemaPath: "#/properties/descriptions/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (props0 !== true) {
				for (const key1 in data) if (!props0 || !props0[key1]) {
					const err6 = {
						instancePath,
						schemaPath: "#/unevaluatedProperties",
						keyword: "unevaluatedProperties",
						params: { unevaluatedProperty: key1 },
						message: "must NOT have unevaluated properties"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
			}
		} else {
			const err7 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err7];
			else vErrors.push(err7);
			errors++;
		}
		validate28.errors = vErrors;
		return errors === 0;
	}
	validate28.evaluated = {
		"props": true,
		"dynamicProps": false,
		"dynamicItems": false
	};
	function validate27(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate27.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			var props0 = {};
			for (const key0 in data) if (pattern4.test(key0)) props0[key0] = true;
		}
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.url === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "url" },
					message: "must have required property 'url'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (props0 !== true) {
				props0 = props0 || {};
				props0.url = true;
				props0.description = true;
				props0.variables = true;
			}
			if (data.url !== void 0) {
				if (!(typeof data.url === "string")) {
					const err1 = {
						instancePath: instancePath + "/url",
						schemaPath: "#/$defs/uri/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err2 = {
						instancePath: instancePath + "/description",
						schemaPath: "#/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.variables !== void 0) {
				let data2 = data.variables;
				if (data2 && typeof data2 == "object" && !Array.isArray(data2)) {
					for (const key1 in data2) if (!validate28(data2[key1], {
						instancePath: instancePath + "/variables/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
						parentData: data2,
						parentDataProperty: key1,
						rootData,
						dynamicAnchors
					})) {
						vErrors = vErrors === null ? validate28.errors : vErrors.concat(validate28.errors);
						errors = vErrors.length;
					}
				} else {
					const err3 = {
						instancePath: instancePath + "/variables",
						schemaPath: "#/properties/variables/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
			if (props0 !== true) {
				for (const key2 in data) if (!props0 || !props0[key2]) {
					const err4 = {
						instancePath,
						schemaPath: "#/unevaluatedProperties",
						keyword: "unevaluatedProperties",
						params: { unevaluatedProperty: key2 },
						message: "must NOT have unevaluated properties"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
		} else {
			const err5 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err5];
			else vErrors.push(err5);
			errors++;
		}
		validate27.errors = vErrors;
		return errors === 0;
	}
	validate27.evaluated = {
		"props": true,
		"dynamicProps": false,
		"dynamicItems": false
	};
	var pattern12 = new RegExp("^/", "u");
	var pattern19 = new RegExp("^(get|put|post|delete|options|head|patch|trace)$", "u");
	function validate35(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate35.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.$ref !== void 0) {
				if (!(typeof data.$ref === "string")) {
					const err0 = {
						instancePath: instancePath + "/$ref",
						schemaPath: "#/$defs/uri/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err0];
					else vErrors.push(err0);
					errors++;
				}
			}
			if (data.summary !== void 0) {
				if (typeof data.summary !== "string") {
					const err1 = {
						instancePath: instancePath + "/summary",
						schemaPath: "#/properties/summary/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err2 = {
						instancePath: instancePath + "/description",
						schemaPath: "#/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			for (const key0 in data) if (key0 !== "$ref" && key0 !== "summary" && key0 !== "description") {
				const err3 = {
					instancePath,
					schemaPath: "#/unevaluatedProperties",
					keyword: "unevaluatedProperties",
					params: { unevaluatedProperty: key0 },
					message: "must NOT have unevaluated properties"
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
		} else {
			const err4 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err4];
			else vErrors.push(err4);
			errors++;
		}
		validate35.errors = vErrors;
		return errors === 0;
	}
	validate35.evaluated = {
		"props": true,
		"dynamicProps": false,
		"dynamicItems": false
	};
	var schema53 = {
		"type": "object",
		"properties": {
			"name": { "type": "string" },
			"in": { "enum": [
				"query",
				"header",
				"path",
				"cookie"
			] },
			"description": { "type": "string" },
			"required": {
				"default": false,
				"type": "boolean"
			},
			"deprecated": {
				"default": false,
				"type": "boolean"
			},
			"allowEmptyValue": {
				"default": false,
				"type": "boolean"
			},
			"schema": { "type": ["object", "boolean"] },
			"content": { "$ref": "#/$defs/content" }
		},
		"required": ["in"],
		"oneOf": [{ "required": ["schema"] }, { "required": ["content"] }],
		"dependentSchemas": { "schema": {
			"properties": {
				"style": { "type": "string" },
				"explode": { "type": "boolean" },
				"allowReserved": {
					"default": false,
					"type": "boolean"
				}
			},
			"allOf": [
				{ "$ref": "#/$defs/examples" },
				{ "$ref": "#/$defs/parameter/dependentSchemas/schema/$defs/styles-for-path" },
				{ "$ref": "#/$defs/parameter/dependentSchemas/schema/$defs/styles-for-header" },
				{ "$ref": "#/$defs/parameter/dependentSchemas/schema/$defs/styles-for-query" },
				{ "$ref": "#/$defs/parameter/dependentSchemas/schema/$defs/styles-for-cookie" },
				{ "$ref": "#/$defs/parameter/dependentSchemas/schema/$defs/styles-for-form" }
			],
			"$defs": {
				"styles-for-path": {
					"if": {
						"properties": { "in": { "const": "path" } },
						"required": ["in"]
					},
					"then": {
						"properties": {
							"style": {
								"default": "simple",
								"enum": [
									"matrix",
									"label",
									"simple"
								]
							},
							"required": { "const": true }
						},
						"required": ["required"]
					}
				},
				"styles-for-header": {
					"if": {
						"properties": { "in": { "const": "header" } },
						"required": ["in"]
					},
					"then": { "properties": { "style": {
						"default": "simple",
						"enum": ["simple"]
					} } }
				},
				"styles-for-query": {
					"if": {
						"properties": { "in": { "const": "query" } },
						"required": ["in"]
					},
					"then": { "properties": { "style": {
						"default": "form",
						"enum": [
							"form",
							"spaceDelimited",
							"pipeDelimited",
							"deepObject"
						]
					} } }
				},
				"styles-for-cookie": {
					"if": {
						"properties": { "in": { "const": "cookie" } },
						"required": ["in"]
					},
					"then": { "properties": { "style": {
						"default": "form",
						"enum": ["form"]
					} } }
				},
				"styles-for-form": {
					"if": {
						"properties": { "style": { "const": "form" } },
						"required": ["style"]
					},
					"then": { "properties": { "explode": { "default": true } } },
					"else": { "properties": { "explode": { "default": false } } }
				}
			}
		} },
		"$ref": "#/$defs/specification-extensions",
		"unevaluatedProperties": false
	};
	var schema69 = {
		"if": {
			"properties": { "in": { "const": "path" } },
			"required": ["in"]
		},
		"then": {
			"properties": {
				"style": {
					"default": "simple",
					"enum": [
						"matrix",
						"label",
						"simple"
					]
				},
				"required": { "const": true }
			},
			"required": ["required"]
		}
	};
	var schema70 = {
		"if": {
			"properties": { "in": { "const": "header" } },
			"required": ["in"]
		},
		"then": { "properties": { "style": {
			"default": "simple",
			"enum": ["simple"]
		} } }
	};
	var schema71 = {
		"if": {
			"properties": { "in": { "const": "query" } },
			"required": ["in"]
		},
		"then": { "properties": { "style": {
			"default": "form",
			"enum": [
				"form",
				"spaceDelimited",
				"pipeDelimited",
				"deepObject"
			]
		} } }
	};
	var schema72 = {
		"if": {
			"properties": { "in": { "const": "cookie" } },
			"required": ["in"]
		},
		"then": { "properties": { "style": {
			"default": "form",
			"enum": ["form"]
		} } }
	};
	var schema56 = {
		"type": "object",
		"properties": {
			"schema": { "type": ["object", "boolean"] },
			"encoding": {
				"type": "object",
				"additionalProperties": { "$ref": "#/$defs/encoding" }
			}
		},
		"allOf": [{ "$ref": "#/$defs/specification-extensions" }, { "$ref": "#/$defs/examples" }],
		"unevaluatedProperties": false
	};
	function validate43(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate43.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			var props0 = {};
			for (const key0 in data) if (pattern4.test(key0)) props0[key0] = true;
		}
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (props0 !== true) {
				props0 = props0 || {};
				props0.summary = true;
				props0.description = true;
				props0.value = true;
				props0.externalValue = true;
			}
			if (data.summary !== void 0) {
				if (typeof data.summary !== "string") {
					const err0 = {
						instancePath: instancePath + "/summary",
						schemaPath: "#/properties/summary/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err0];
					else vErrors.push(err0);
					errors++;
				}
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err1 = {
						instancePath: instancePath + "/description",
						schemaPath: "#/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
			}
			if (data.externalValue !== void 0) {
				if (!(typeof data.externalValue === "string")) {
					const err2 = {
						instancePath: instancePath + "/externalValue",
						schemaPath: "#/$defs/uri/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (props0 !== true) {
				for (const key1 in data) if (!props0 || !props0[key1]) {
					const err3 = {
						instancePath,
						schemaPath: "#/unevaluatedProperties",
						keyword: "unevaluatedProperties",
						params: { unevaluatedProperty: key1 },
						message: "must NOT have unevaluated properties"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
		} else {
			const err4 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err4];
			else vErrors.push(err4);
			errors++;
		}
		validate43.errors = vErrors;
		return errors === 0;
	}
	validate43.evaluated = {
		"props": true,
		"dynamicProps": false,
		"dynamicItems": false
	};
	function validate41(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate41.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		const _errs0 = errors;
		let valid0 = true;
		const _errs1 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.$ref === void 0 && "$ref") {
				const err0 = {};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
		}
		var _valid0 = _errs1 === errors;
		errors = _errs0;
		if (vErrors !== null) {
			if (_errs0) vErrors.length = _errs0;
			else vErrors = null;
		}
		let ifClause0;
		if (_valid0) {
			const _errs2 = errors;
			if (!validate35(data, {
				instancePath,
				parentData,
				parentDataProperty,
				rootData,
				dynamicAnchors
			})) {
				vErrors = vErrors === null ? validate35.errors : vErrors.concat(validate35.errors);
				errors = vErrors.length;
			}
			var _valid0 = _errs2 === errors;
			valid0 = _valid0;
			if (valid0) var props0 = true;
			ifClause0 = "then";
		} else {
			const _errs3 = errors;
			if (!validate43(data, {
				instancePath,
				parentData,
				parentDataProperty,
				rootData,
				dynamicAnchors
			})) {
				vErrors = vErrors === null ? validate43.errors : vErrors.concat(validate43.errors);
				errors = vErrors.length;
			}
			var _valid0 = _errs3 === errors;
			valid0 = _valid0;
			if (valid0) {
				if (props0 !== true) props0 = true;
			}
			ifClause0 = "else";
		}
		if (!valid0) {
			const err1 = {
				instancePath,
				schemaPath: "#/if",
				keyword: "if",
				params: { failingKeyword: ifClause0 },
				message: "must match \"" + ifClause0 + "\" schema"
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		validate41.errors = vErrors;
		evaluated0.props = props0;
		return errors === 0;
	}
	validate41.evaluated = {
		"dynamicProps": true,
		"dynamicItems": false
	};
	function validate40(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate40.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.examples !== void 0) {
				let data0 = data.examples;
				if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
					for (const key0 in data0) if (!validate41(data0[key0], {
						instancePath: instancePath + "/examples/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
						parentData: data0,
						parentDataProperty: key0,
						rootData,
						dynamicAnchors
					})) {
						vErrors = vErrors === null ? validate41.errors : vErrors.concat(validate41.errors);
						errors = vErrors.length;
					}
				} else {
					const err0 = {
						instancePath: instancePath + "/examples",
						schemaPath: "#/properties/examples/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err0];
					else vErrors.push(err0);
					errors++;
				}
			}
		}
		validate40.errors = vErrors;
		return errors === 0;
	}
	validate40.evaluated = {
		"props": {
			"example": true,
			"examples": true
		},
		"dynamicProps": false,
		"dynamicItems": false
	};
	var schema63 = {
		"type": "object",
		"properties": {
			"contentType": {
				"type": "string",
				"format": "media-range"
			},
			"headers": {
				"type": "object",
				"additionalProperties": { "$ref": "#/$defs/header-or-reference" }
			},
			"style": {
				"default": "form",
				"enum": [
					"form",
					"spaceDelimited",
					"pipeDelimited",
					"deepObject"
				]
			},
			"explode": { "type": "boolean" },
			"allowReserved": {
				"default": false,
				"type": "boolean"
			}
		},
		"allOf": [{ "$ref": "#/$defs/specification-extensions" }, { "$ref": "#/$defs/encoding/$defs/explode-default" }],
		"unevaluatedProperties": false,
		"$defs": { "explode-default": {
			"if": {
				"properties": { "style": { "const": "form" } },
				"required": ["style"]
			},
			"then": { "properties": { "explode": { "default": true } } },
			"else": { "properties": { "explode": { "default": false } } }
		} }
	};
	var schema67 = {
		"type": "object",
		"properties": {
			"description": { "type": "string" },
			"required": {
				"default": false,
				"type": "boolean"
			},
			"deprecated": {
				"default": false,
				"type": "boolean"
			},
			"allowEmptyValue": {
				"default": false,
				"type": "boolean"
			}
		},
		"dependentSchemas": {
			"schema": {
				"properties": {
					"style": {
						"default": "simple",
						"enum": ["simple"]
					},
					"explode": {
						"default": false,
						"type": "boolean"
					},
					"allowReserved": {
						"default": false,
						"type": "boolean"
					},
					"schema": { "type": ["object", "boolean"] }
				},
				"$ref": "#/$defs/examples"
			},
			"content": { "properties": { "content": { "$ref": "#/$defs/content" } } }
		},
		"$ref": "#/$defs/specification-extensions",
		"unevaluatedProperties": false
	};
	var wrapper0 = { validate: validate38 };
	function validate50(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate50.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			var props0 = {};
			for (const key0 in data) if (pattern4.test(key0)) props0[key0] = true;
		}
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (props0 !== true) {
				props0 = props0 || {};
				props0.description = true;
				props0.required = true;
				props0.deprecated = true;
				props0.allowEmptyValue = true;
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err0 = {
						instancePath: instancePath + "/description",
						schemaPath: "#/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err0];
					else vErrors.push(err0);
					errors++;
				}
			}
			if (data.required !== void 0) {
				if (typeof data.required !== "boolean") {
					const err1 = {
						instancePath: instancePath + "/required",
						schemaPath: "#/properties/required/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
			}
			if (data.deprecated !== void 0) {
				if (typeof data.deprecated !== "boolean") {
					const err2 = {
						instancePath: instancePath + "/deprecated",
						schemaPath: "#/properties/deprecated/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.allowEmptyValue !== void 0) {
				if (typeof data.allowEmptyValue !== "boolean") {
					const err3 = {
						instancePath: instancePath + "/allowEmptyValue",
						schemaPath: "#/properties/allowEmptyValue/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
			if (data.schema !== void 0) {
				const _errs10 = errors;
				if (!validate40(data, {
					instancePath,
					parentData,
					parentDataProperty,
					rootData,
					dynamicAnchors
				})) {
					vErrors = vErrors === null ? validate40.errors : vErrors.concat(validate40.errors);
					errors = vErrors.length;
				}
				if (data && typeof data == "object" && !Array.isArray(data)) {
					if (data.style !== void 0) {
						if (!(data.style === "simple")) {
							const err4 = {
								instancePath: instancePath + "/style",
								schemaPath: "#/dependentSchemas/schema/properties/style/enum",
								keyword: "enum",
								params: { allowedValues: schema67.dependentSchemas.schema.properties.style.enum },
								message: "must be equal to one of the allowed values"
							};
							if (vErrors === null) vErrors = [err4];
							else vErrors.push(err4);
							errors++;
						}
					}
					if (data.explode !== void 0) {
						if (typeof data.explode !== "boolean") {
							const err5 = {
								instancePath: instancePath + "/explode",
								schemaPath: "#/dependentSchemas/schema/properties/explode/type",
								keyword: "type",
								params: { type: "boolean" },
								message: "must be boolean"
							};
							if (vErrors === null) vErrors = [err5];
							else vErrors.push(err5);
							errors++;
						}
					}
					if (data.allowReserved !== void 0) {
						if (typeof data.allowReserved !== "boolean") {
							const err6 = {
								instancePath: instancePath + "/allowReserved",
								schemaPath: "#/dependentSchemas/schema/properties/allowReserved/type",
								keyword: "type",
								params: { type: "boolean" },
								message: "must be boolean"
							};
							if (vErrors === null) vErrors = [err6];
							else vErrors.push(err6);
							errors++;
						}
					}
					if (data.schema !== void 0) {
						let data7 = data.schema;
						if (!(data7 && typeof data7 == "object" && !Array.isArray(data7)) && typeof data7 !== "boolean") {
							const err7 = {
								instancePath: instancePath + "/schema",
								schemaPath: "#/dependentSchemas/schema/properties/schema/type",
								keyword: "type",
								params: { type: schema67.dependentSchemas.schema.properties.schema.type },
								message: "must be object,boolean"
							};
							if (vErrors === null) vErrors = [err7];
							else vErrors.push(err7);
							errors++;
						}
					}
				}
				var valid3 = _errs10 === errors;
				if (valid3) {
					if (props0 !== true) {
						props0 = props0 || {};
						props0.style = true;
						props0.explode = true;
						props0.allowReserved = true;
						props0.schema = true;
						props0.example = true;
						props0.examples = true;
					}
				}
			} else var valid3 = true;
			if (data.content !== void 0) {
				const _errs18 = errors;
				if (data && typeof data == "object" && !Array.isArray(data)) {
					if (data.content !== void 0) {
						if (!wrapper0.validate(data.content, {
							instancePath: instancePath + "/content",
							parentData: data,
							parentDataProperty: "content",
							rootData,
							dynamicAnchors
						})) {
							vErrors = vErrors === null ? wrapper0.validate.errors : vErrors.concat(wrapper0.validate.errors);
							errors = vErrors.length;
						}
					}
				}
				var valid3 = _errs18 === errors;
				if (valid3) {
					if (props0 !== true) {
						props0 = props0 || {};
						props0.content = true;
					}
				}
			} else var valid3 = true;
			if (props0 !== true) {
				for (const key1 in data) if (!props0 || !props0[key1]) {
					const err8 = {
						instancePath,
						schemaPath: "#/unevaluatedProperties",
						keyword: "unevaluatedProperties",
						params: { unevaluatedProperty: key1 },
						message: "must NOT have unevaluated properties"
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
			}
		} else {
			const err9 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err9];
			else vErrors.push(err9);
			errors++;
		}
		validate50.errors = vErrors;
		return errors === 0;
	}
	validate50.evaluated = {
		"props": true,
		"dynamicProps": false,
		"dynamicItems": false
	};
	function validate48(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate48.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		const _errs0 = errors;
		let valid0 = true;
		const _errs1 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.$ref === void 0 && "$ref") {
				const err0 = {};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
		}
		var _valid0 = _errs1 === errors;
		errors = _errs0;
		if (vErrors !== null) {
			if (_errs0) vErrors.length = _errs0;
			else vErrors = null;
		}
		let ifClause0;
		if (_valid0) {
			const _errs2 = errors;
			if (!validate35(data, {
				instancePath,
				parentData,
				parentDataProperty,
				rootData,
				dynamicAnchors
			})) {
				vErrors = vErrors === null ? validate35.errors : vErrors.concat(validate35.errors);
				errors = vErrors.length;
			}
			var _valid0 = _errs2 === errors;
			valid0 = _valid0;
			if (valid0) var props0 = true;
			ifClause0 = "then";
		} else {
			const _errs3 = errors;
			if (!validate50(data, {
				instancePath,
				parentData,
				parentDataProperty,
				rootData,
				dynamicAnchors
			})) {
				vErrors = vErrors === null ? validate50.errors : vErrors.concat(validate50.errors);
				errors = vErrors.length;
			}
			var _valid0 = _errs3 === errors;
			valid0 = _valid0;
			if (valid0) {
				if (props0 !== true) props0 = true;
			}
			ifClause0 = "else";
		}
		if (!valid0) {
			const err1 = {
				instancePath,
				schemaPath: "#/if",
				keyword: "if",
				params: { failingKeyword: ifClause0 },
				message: "must match \"" + ifClause0 + "\" schema"
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		validate48.errors = vErrors;
		evaluated0.props = props0;
		return errors === 0;
	}
	validate48.evaluated = {
		"dynamicProps": true,
		"dynamicItems": false
	};
	function validate47(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate47.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			var props0 = {};
			for (const key0 in data) if (pattern4.test(key0)) props0[key0] = true;
		}
		const _errs5 = errors;
		let valid4 = true;
		const _errs6 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.style === void 0 && "style") {
				const err0 = {};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			} else if (data.style !== void 0) {
				if ("form" !== data.style) {
					const err1 = {};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
			}
		}
		var _valid0 = _errs6 === errors;
		errors = _errs5;
		if (vErrors !== null) {
			if (_errs5) vErrors.length = _errs5;
			else vErrors = null;
		}
		let ifClause0;
		if (_valid0) {
			var _valid0 = errors === errors;
			valid4 = _valid0;
			if (valid4) {
				var props1 = {};
				props1.explode = true;
				props1.style = true;
			}
			ifClause0 = "then";
		} else {
			var _valid0 = errors === errors;
			valid4 = _valid0;
			if (valid4) {
				if (props1 !== true) {
					props1 = props1 || {};
					props1.explode = true;
				}
			}
			ifClause0 = "else";
		}
		if (!valid4) {
			const err2 = {
				instancePath,
				schemaPath: "#/$defs/encoding/$defs/explode-default/if",
				keyword: "if",
				params: { failingKeyword: ifClause0 },
				message: "must match \"" + ifClause0 + "\" schema"
			};
			if (vErrors === null) vErrors = [err2];
			else vErrors.push(err2);
			errors++;
		}
		if (props0 !== true && props1 !== void 0) {
			if (props1 === true) props0 = true;
			else {
				props0 = props0 || {};
				Object.assign(props0, props1);
			}
		}
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (props0 !== true) {
				props0 = props0 || {};
				props0.contentType = true;
				props0.headers = true;
				props0.style = true;
				props0.explode = true;
				props0.allowReserved = true;
			}
			if (data.contentType !== void 0) {
				if (!(typeof data.contentType === "string")) {
					const err3 = {
						instancePath: instancePath + "/contentType",
						schemaPath: "#/properties/contentType/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
			if (data.headers !== void 0) {
				let data2 = data.headers;
				if (data2 && typeof data2 == "object" && !Array.isArray(data2)) {
					for (const key1 in data2) if (!validate48(data2[key1], {
						instancePath: instancePath + "/headers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
						parentData: data2,
						parentDataProperty: key1,
						rootData,
						dynamicAnchors
					})) {
						vErrors = vErrors === null ? validate48.errors : vErrors.concat(validate48.errors);
						errors = vErrors.length;
					}
				} else {
					const err4 = {
						instancePath: instancePath + "/headers",
						schemaPath: "#/properties/headers/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.style !== void 0) {
				let data4 = data.style;
				if (!(data4 === "form" || data4 === "spaceDelimited" || data4 === "pipeDelimited" || data4 === "deepObject")) {
					const err5 = {
						instancePath: instancePath + "/style",
						schemaPath: "#/properties/style/enum",
						keyword: "enum",
						params: { allowedValues: schema63.properties.style.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.explode !== void 0) {
				if (typeof data.explode !== "boolean") {
					const err6 = {
						instancePath: instancePath + "/explode",
						schemaPath: "#/properties/explode/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
			}
			if (data.allowReserved !== void 0) {
				if (typeof data.allowReserved !== "boolean") {
					const err7 = {
						instancePath: instancePath + "/allowReserved",
						schemaPath: "#/properties/allowReserved/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
			if (props0 !== true) {
				for (const key2 in data) if (!props0 || !props0[key2]) {
					const err8 = {
						instancePath,
						schemaPath: "#/unevaluatedProperties",
						keyword: "unevaluatedProperties",
						params: { unevaluatedProperty: key2 },
						message: "must NOT have unevaluated properties"
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
			}
		} else {
			const err9 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err9];
			else vErrors.push(err9);
			errors++;
		}
		validate47.errors = vErrors;
		return errors === 0;
	}
	validate47.evaluated = {
		"props": true,
		"dynamicProps": false,
		"dynamicItems": false
	};
	function validate39(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate39.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			var props0 = {};
			for (const key0 in data) if (pattern4.test(key0)) props0[key0] = true;
		}
		if (!validate40(data, {
			instancePath,
			parentData,
			parentDataProperty,
			rootData,
			dynamicAnchors
		})) {
			vErrors = vErrors === null ? validate40.errors : vErrors.concat(validate40.errors);
			errors = vErrors.length;
		}
		if (props0 !== true) {
			props0 = props0 || {};
			props0.example = true;
			props0.examples = true;
		}
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (props0 !== true) {
				props0 = props0 || {};
				props0.schema = true;
				props0.encoding = true;
			}
			if (data.schema !== void 0) {
				let data0 = data.schema;
				if (!(data0 && typeof data0 == "object" && !Array.isArray(data0)) && typeof data0 !== "boolean") {
					const err0 = {
						instancePath: instancePath + "/schema",
						schemaPath: "#/properties/schema/type",
						keyword: "type",
						params: { type: schema56.properties.schema.type },
						message: "must be object,boolean"
					};
					if (vErrors === null) vErrors = [err0];
					else vErrors.push(err0);
					errors++;
				}
			}
			if (data.encoding !== void 0) {
				let data1 = data.encoding;
				if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
					for (const key1 in data1) if (!validate47(data1[key1], {
						instancePath: instancePath + "/encoding/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
						parentData: data1,
						parentDataProperty: key1,
						rootData,
						dynamicAnchors
					})) {
						vErrors = vErrors === null ? validate47.errors : vErrors.concat(validate47.errors);
						errors = vErrors.length;
					}
				} else {
					const err1 = {
						instancePath: instancePath + "/encoding",
						schemaPath: "#/properties/encoding/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
			}
			if (props0 !== true) {
				for (const key2 in data) if (!props0 || !props0[key2]) {
					const err2 = {
						instancePath,
						schemaPath: "#/unevaluatedProperties",
						keyword: "unevaluatedProperties",
						params: { unevaluatedProperty: key2 },
						message: "must NOT have unevaluated properties"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
		} else {
			const err3 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err3];
			else vErrors.push(err3);
			errors++;
		}
		validate39.errors = vErrors;
		return errors === 0;
	}
	validate39.evaluated = {
		"props": true,
		"dynamicProps": false,
		"dynamicItems": false
	};
	function validate38(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate38.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key0 in data) if (!(errors === errors)) {
				const err0 = {
					instancePath,
					schemaPath: "#/propertyNames",
					keyword: "propertyNames",
					params: { propertyName: key0 },
					message: "property name must be valid"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			for (const key1 in data) if (!validate39(data[key1], {
				instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
				parentData: data,
				parentDataProperty: key1,
				rootData,
				dynamicAnchors
			})) {
				vErrors = vErrors === null ? validate39.errors : vErrors.concat(validate39.errors);
				errors = vErrors.length;
			}
		} else {
			const err1 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		validate38.errors = vErrors;
		return errors === 0;
	}
	validate38.evaluated = {
		"props": true,
		"dynamicProps": false,
		"dynamicItems": false
	};
	function validate37(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate37.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			var props0 = {};
			for (const key0 in data) if (pattern4.test(key0)) props0[key0] = true;
		}
		const _errs2 = errors;
		let valid2 = false;
		let passing0 = null;
		const _errs3 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.schema === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/oneOf/0/required",
					keyword: "required",
					params: { missingProperty: "schema" },
					message: "must have required property 'schema'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
		}
		var _valid0 = _errs3 === errors;
		if (_valid0) {
			valid2 = true;
			passing0 = 0;
		}
		const _errs4 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.content === void 0) {
				const err1 = {
					instancePath,
					schemaPath: "#/oneOf/1/required",
					keyword: "required",
					params: { missingProperty: "content" },
					message: "must have required property 'content'"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
		}
		var _valid0 = _errs4 === errors;
		if (_valid0 && valid2) {
			valid2 = false;
			passing0 = [passing0, 1];
		} else if (_valid0) {
			valid2 = true;
			passing0 = 1;
		}
		if (!valid2) {
			const err2 = {
				instancePath,
				schemaPath: "#/oneOf",
				keyword: "oneOf",
				params: { passingSchemas: passing0 },
				message: "must match exactly one schema in oneOf"
			};
			if (vErrors === null) vErrors = [err2];
			else vErrors.push(err2);
			errors++;
		} else {
			errors = _errs2;
			if (vErrors !== null) {
				if (_errs2) vErrors.length = _errs2;
				else vErrors = null;
			}
		}
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.in === void 0) {
				const err3 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "in" },
					message: "must have required property 'in'"
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
			if (props0 !== true) {
				props0 = props0 || {};
				props0.name = true;
				props0.in = true;
				props0.description = true;
				props0.required = true;
				props0.deprecated = true;
				props0.allowEmptyValue = true;
				props0.schema = true;
				props0.content = true;
			}
			if (data.name !== void 0) {
				if (typeof data.name !== "string") {
					const err4 = {
						instancePath: instancePath + "/name",
						schemaPath: "#/properties/name/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.in !== void 0) {
				let data1 = data.in;
				if (!(data1 === "query" || data1 === "header" || data1 === "path" || data1 === "cookie")) {
					const err5 = {
						instancePath: instancePath + "/in",
						schemaPath: "#/properties/in/enum",
						keyword: "enum",
						params: { allowedValues: schema53.properties.in.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err6 = {
						instancePath: instancePath + "/description",
						schemaPath: "#/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
			}
			if (data.required !== void 0) {
				if (typeof data.required !== "boolean") {
					const err7 = {
						instancePath: instancePath + "/required",
						schemaPath: "#/properties/required/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
			if (data.deprecated !== void 0) {
				if (typeof data.deprecated !== "boolean") {
					const err8 = {
						instancePath: instancePath + "/deprecated",
						schemaPath: "#/properties/deprecated/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
			}
			if (data.allowEmptyValue !== void 0) {
				if (typeof data.allowEmptyValue !== "boolean") {
					const err9 = {
						instancePath: instancePath + "/allowEmptyValue",
						schemaPath: "#/properties/allowEmptyValue/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err9];
					else vErrors.push(err9);
					errors++;
				}
			}
			if (data.schema !== void 0) {
				let data6 = data.schema;
				if (!(data6 && typeof data6 == "object" && !Array.isArray(data6)) && typeof data6 !== "boolean") {
					const err10 = {
						instancePath: instancePath + "/schema",
						schemaPath: "#/properties/schema/type",
						keyword: "type",
						params: { type: schema53.properties.schema.type },
						message: "must be object,boolean"
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
			}
			if (data.content !== void 0) {
				if (!validate38(data.content, {
					instancePath: instancePath + "/content",
					parentData: data,
					parentDataProperty: "content",
					rootData,
					dynamicAnchors
				})) {
					vErrors = vErrors === null ? validate38.errors : vErrors.concat(validate38.errors);
					errors = vErrors.length;
				}
			}
			if (data.schema !== void 0) {
				const _errs19 = errors;
				if (!validate40(data, {
					instancePath,
					parentData,
					parentDataProperty,
					rootData,
					dynamicAnchors
				})) {
					vErrors = vErrors === null ? validate40.errors : vErrors.concat(validate40.errors);
					errors = vErrors.length;
				}
				const _errs23 = errors;
				let valid7 = true;
				const _errs24 = errors;
				if (data && typeof data == "object" && !Array.isArray(data)) {
					if (data.in === void 0 && "in") {
						const err11 = {};
						if (vErrors === null) vErrors = [err11];
						else vErrors.push(err11);
						errors++;
					} else if (data.in !== void 0) {
						if ("path" !== data.in) {
							const err12 = {};
							if (vErrors === null) vErrors = [err12];
							else vErrors.push(err12);
							errors++;
						}
					}
				}
				var _valid1 = _errs24 === errors;
				errors = _errs23;
				if (vErrors !== null) {
					if (_errs23) vErrors.length = _errs23;
					else vErrors = null;
				}
				if (_valid1) {
					const _errs26 = errors;
					if (data && typeof data == "object" && !Array.isArray(data)) {
						if (data.required === void 0) {
							const err13 = {
								instancePath,
								schemaPath: "#/$defs/parameter/dependentSchemas/schema/$defs/styles-for-path/then/required",
								keyword: "required",
								params: { missingProperty: "required" },
								message: "must have required property 'required'"
							};
							if (vErrors === null) vErrors = [err13];
							else vErrors.push(err13);
							errors++;
						}
						if (data.style !== void 0) {
							let data9 = data.style;
							if (!(data9 === "matrix" || data9 === "label" || data9 === "simple")) {
								const err14 = {
									instancePath: instancePath + "/style",
									schemaPath: "#/$defs/parameter/dependentSchemas/schema/$defs/styles-for-path/then/properties/style/enum",
									keyword: "enum",
									params: { allowedValues: schema69.then.properties.style.enum },
									message: "must be equal to one of the allowed values"
								};
								if (vErrors === null) vErrors = [err14];
								else vErrors.push(err14);
								errors++;
							}
						}
						if (data.required !== void 0) {
							if (true !== data.required) {
								const err15 = {
									instancePath: instancePath + "/required",
									schemaPath: "#/$defs/parameter/dependentSchemas/schema/$defs/styles-for-path/then/properties/required/const",
									keyword: "const",
									params: { allowedValue: true },
									message: "must be equal to constant"
								};
								if (vErrors === null) vErrors = [err15];
								else vErrors.push(err15);
								errors++;
							}
						}
					}
					var _valid1 = _errs26 === errors;
					valid7 = _valid1;
					if (valid7) {
						var props1 = {};
						props1.style = true;
						props1.required = true;
						props1.in = true;
					}
				}
				if (!valid7) {
					const err16 = {
						instancePath,
						schemaPath: "#/$defs/parameter/dependentSchemas/schema/$defs/styles-for-path/if",
						keyword: "if",
						params: { failingKeyword: "then" },
						message: "must match \"then\" schema"
					};
					if (vErrors === null) vErrors = [err16];
					else vErrors.push(err16);
					errors++;
				}
				if (props1 !== true) {
					props1 = props1 || {};
					props1.example = true;
					props1.examples = true;
				}
				const _errs31 = errors;
				let valid11 = true;
				const _errs32 = errors;
				if (data && typeof data == "object" && !Array.isArray(data)) {
					if (data.in === void 0 && "in") {
						const err17 = {};
						if (vErrors === null) vErrors = [err17];
						else vErrors.push(err17);
						errors++;
					} else if (data.in !== void 0) {
						if ("header" !== data.in) {
							const err18 = {};
							if (vErrors === null) vErrors = [err18];
							else vErrors.push(err18);
							errors++;
						}
					}
				}
				var _valid2 = _errs32 === errors;
				errors = _errs31;
				if (vErrors !== null) {
					if (_errs31) vErrors.length = _errs31;
					else vErrors = null;
				}
				if (_valid2) {
					const _errs34 = errors;
					if (data && typeof data == "object" && !Array.isArray(data)) {
						if (data.style !== void 0) {
							if (!(data.style === "simple")) {
								const err19 = {
									instancePath: instancePath + "/style",
									schemaPath: "#/$defs/parameter/dependentSchemas/schema/$defs/styles-for-header/then/properties/style/enum",
									keyword: "enum",
									params: { allowedValues: schema70.then.properties.style.enum },
									message: "must be equal to one of the allowed values"
								};
								if (vErrors === null) vErrors = [err19];
								else vErrors.push(err19);
								errors++;
							}
						}
					}
					var _valid2 = _errs34 === errors;
					valid11 = _valid2;
					if (valid11) {
						var props2 = {};
						props2.style = true;
						props2.in = true;
					}
				}
				if (!valid11) {
					const err20 = {
						instancePath,
						schemaPath: "#/$defs/parameter/dependentSchemas/schema/$defs/styles-for-header/if",
						keyword: "if",
						params: { failingKeyword: "then" },
						message: "must match \"then\" schema"
					};
					if (vErrors === null) vErrors = [err20];
					else vErrors.push(err20);
					errors++;
				}
				if (props1 !== true && props2 !== void 0) {
					if (props2 === true) props1 = true;
					else {
						props1 = props1 || {};
						Object.assign(props1, props2);
					}
				}
				const _errs38 = errors;
				let valid15 = true;
				const _errs39 = errors;
				if (data && typeof data == "object" && !Array.isArray(data)) {
					if (data.in === void 0 && "in") {
						const err21 = {};
						if (vErrors === null) vErrors = [err21];
						else vErrors.push(err21);
						errors++;
					} else if (data.in !== void 0) {
						if ("query" !== data.in) {
							const err22 = {};
							if (vErrors === null) vErrors = [err22];
							else vErrors.push(err22);
							errors++;
						}
					}
				}
				var _valid3 = _errs39 === errors;
				errors = _errs38;
				if (vErrors !== null) {
					if (_errs38) vErrors.length = _errs38;
					else vErrors = null;
				}
				if (_valid3) {
					const _errs41 = errors;
					if (data && typeof data == "object" && !Array.isArray(data)) {
						if (data.style !== void 0) {
							let data14 = data.style;
							if (!(data14 === "form" || data14 === "spaceDelimited" || data14 === "pipeDelimited" || data14 === "deepObject")) {
								const err23 = {
									instancePath: instancePath + "/style",
									schemaPath: "#/$defs/parameter/dependentSchemas/schema/$defs/styles-for-query/then/properties/style/enum",
									keyword: "enum",
									params: { allowedValues: schema71.then.properties.style.enum },
									message: "must be equal to one of the allowed values"
								};
								if (vErrors === null) vErrors = [err23];
								else vErrors.push(err23);
								errors++;
							}
						}
					}
					var _valid3 = _errs41 === errors;
					valid15 = _valid3;
					if (valid15) {
						var props3 = {};
						props3.style = true;
						props3.in = true;
					}
				}
				if (!valid15) {
					const err24 = {
						instancePath,
						schemaPath: "#/$defs/parameter/dependentSchemas/schema/$defs/styles-for-query/if",
						keyword: "if",
						params: { failingKeyword: "then" },
						message: "must match \"then\" schema"
					};
					if (vErrors === null) vErrors = [err24];
					else vErrors.push(err24);
					errors++;
				}
				if (props1 !== true && props3 !== void 0) {
					if (props3 === true) props1 = true;
					else {
						props1 = props1 || {};
						Object.assign(props1, props3);
					}
				}
				const _errs45 = errors;
				let valid19 = true;
				const _errs46 = errors;
				if (data && typeof data == "object" && !Array.isArray(data)) {
					if (data.in === void 0 && "in") {
						const err25 = {};
						if (vErrors === null) vErrors = [err25];
						else vErrors.push(err25);
						errors++;
					} else if (data.in !== void 0) {
						if ("cookie" !== data.in) {
							const err26 = {};
							if (vErrors === null) vErrors = [err26];
							else vErrors.push(err26);
							errors++;
						}
					}
				}
				var _valid4 = _errs46 === errors;
				errors = _errs45;
				if (vErrors !== null) {
					if (_errs45) vErrors.length = _errs45;
					else vErrors = null;
				}
				if (_valid4) {
					const _errs48 = errors;
					if (data && typeof data == "object" && !Array.isArray(data)) {
						if (data.style !== void 0) {
							if (!(data.style === "form")) {
								const err27 = {
									instancePath: instancePath + "/style",
									schemaPath: "#/$defs/parameter/dependentSchemas/schema/$defs/styles-for-cookie/then/properties/style/enum",
									keyword: "enum",
									params: { allowedValues: schema72.then.properties.style.enum },
									message: "must be equal to one of the allowed values"
								};
								if (vErrors === null) vErrors = [err27];
								else vErrors.push(err27);
								errors++;
							}
						}
					}
					var _valid4 = _errs48 === errors;
					valid19 = _valid4;
					if (valid19) {
						var props4 = {};
						props4.style = true;
						props4.in = true;
					}
				}
				if (!valid19) {
					const err28 = {
						instancePath,
						schemaPath: "#/$defs/parameter/dependentSchemas/schema/$defs/styles-for-cookie/if",
						keyword: "if",
						params: { failingKeyword: "then" },
						message: "must match \"then\" schema"
					};
					if (vErrors === null) vErrors = [err28];
					else vErrors.push(err28);
					errors++;
				}
				if (props1 !== true && props4 !== void 0) {
					if (props4 === true) props1 = true;
					else {
						props1 = props1 || {};
						Object.assign(props1, props4);
					}
				}
				const _errs52 = errors;
				let valid23 = true;
				const _errs53 = errors;
				if (data && typeof data == "object" && !Array.isArray(data)) {
					if (data.style === void 0 && "style") {
						const err29 = {};
						if (vErrors === null) vErrors = [err29];
						else vErrors.push(err29);
						errors++;
					} else if (data.style !== void 0) {
						if ("form" !== data.style) {
							const err30 = {};
							if (vErrors === null) vErrors = [err30];
							else vErrors.push(err30);
							errors++;
						}
					}
				}
				var _valid5 = _errs53 === errors;
				errors = _errs52;
				if (vErrors !== null) {
					if (_errs52) vErrors.length = _errs52;
					else vErrors = null;
				}
				let ifClause0;
				if (_valid5) {
					var _valid5 = errors === errors;
					valid23 = _valid5;
					if (valid23) {
						var props5 = {};
						props5.explode = true;
						props5.style = true;
					}
					ifClause0 = "then";
				} else {
					var _valid5 = errors === errors;
					valid23 = _valid5;
					if (valid23) {
						if (props5 !== true) {
							props5 = props5 || {};
							props5.explode = true;
						}
					}
					ifClause0 = "else";
				}
				if (!valid23) {
					const err31 = {
						instancePath,
						schemaPath: "#/$defs/parameter/dependentSchemas/schema/$defs/styles-for-form/if",
						keyword: "if",
						params: { failingKeyword: ifClause0 },
						message: "must match \"" + ifClause0 + "\" schema"
					};
					if (vErrors === null) vErrors = [err31];
					else vErrors.push(err31);
					errors++;
				}
				if (props1 !== true && props5 !== void 0) {
					if (props5 === true) props1 = true;
					else {
						props1 = props1 || {};
						Object.assign(props1, props5);
					}
				}
				if (data && typeof data == "object" && !Array.isArray(data)) {
					if (props1 !== true) {
						props1 = props1 || {};
						props1.style = true;
						props1.explode = true;
						props1.allowReserved = true;
					}
					if (data.style !== void 0) {
						if (typeof data.style !== "string") {
							const err32 = {
								instancePath: instancePath + "/style",
								schemaPath: "#/dependentSchemas/schema/properties/style/type",
								keyword: "type",
								params: { type: "string" },
								message: "must be string"
							};
							if (vErrors === null) vErrors = [err32];
							else vErrors.push(err32);
							errors++;
						}
					}
					if (data.explode !== void 0) {
						if (typeof data.explode !== "boolean") {
							const err33 = {
								instancePath: instancePath + "/explode",
								schemaPath: "#/dependentSchemas/schema/properties/explode/type",
								keyword: "type",
								params: { type: "boolean" },
								message: "must be boolean"
							};
							if (vErrors === null) vErrors = [err33];
							else vErrors.push(err33);
							errors++;
						}
					}
					if (data.allowReserved !== void 0) {
						if (typeof data.allowReserved !== "boolean") {
							const err34 = {
								instancePath: instancePath + "/allowReserved",
								schemaPath: "#/dependentSchemas/schema/properties/allowReserved/type",
								keyword: "type",
								params: { type: "boolean" },
								message: "must be boolean"
							};
							if (vErrors === null) vErrors = [err34];
							else vErrors.push(err34);
							errors++;
						}
					}
				}
				if (_errs19 === errors) {
					if (props0 !== true && props1 !== void 0) {
						if (props1 === true) props0 = true;
						else {
							props0 = props0 || {};
							Object.assign(props0, props1);
						}
					}
				}
			}
			if (props0 !== true) {
				for (const key1 in data) if (!props0 || !props0[key1]) {
					const err35 = {
						instancePath,
						schemaPath: "#/unevaluatedProperties",
						keyword: "unevaluatedProperties",
						params: { unevaluatedProperty: key1 },
						message: "must NOT have unevaluated properties"
					};
					if (vErrors === null) vErrors = [err35];
					else vErrors.push(err35);
					errors++;
				}
			}
		} else {
			const err36 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err36];
			else vErrors.push(err36);
			errors++;
		}
		validate37.errors = vErrors;
		return errors === 0;
	}
	validate37.evaluated = {
		"props": true,
		"dynamicProps": false,
		"dynamicItems": false
	};
	function validate34(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate34.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		const _errs0 = errors;
		let valid0 = true;
		const _errs1 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.$ref === void 0 && "$ref") {
				const err0 = {};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
		}
		var _valid0 = _errs1 === errors;
		errors = _errs0;
		if (vErrors !== null) {
			if (_errs0) vErrors.length = _errs0;
			else vErrors = null;
		}
		let ifClause0;
		if (_valid0) {
			const _errs2 = errors;
			if (!validate35(data, {
				instancePath,
				parentData,
				parentDataProperty,
				rootData,
				dynamicAnchors
			})) {
				vErrors = vErrors === null ? validate35.errors : vErrors.concat(validate35.errors);
				errors = vErrors.length;
			}
			var _valid0 = _errs2 === errors;
			valid0 = _valid0;
			if (valid0) var props0 = true;
			ifClause0 = "then";
		} else {
			const _errs3 = errors;
			if (!validate37(data, {
				instancePath,
				parentData,
				parentDataProperty,
				rootData,
				dynamicAnchors
			})) {
				vErrors = vErrors === null ? validate37.errors : vErrors.concat(validate37.errors);
				errors = vErrors.length;
			}
			var _valid0 = _errs3 === errors;
			valid0 = _valid0;
			if (valid0) {
				if (props0 !== true) props0 = true;
			}
			ifClause0 = "else";
		}
		if (!valid0) {
			const err1 = {
				instancePath,
				schemaPath: "#/if",
				keyword: "if",
				params: { failingKeyword: ifClause0 },
				message: "must match \"" + ifClause0 + "\" schema"
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		validate34.errors = vErrors;
		evaluated0.props = props0;
		return errors === 0;
	}
	validate34.evaluated = {
		"dynamicProps": true,
		"dynamicItems": false
	};
	function validate61(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate61.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			var props0 = {};
			for (const key0 in data) if (pattern4.test(key0)) props0[key0] = true;
		}
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.url === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "url" },
					message: "must have required property 'url'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (props0 !== true) {
				props0 = props0 || {};
				props0.description = true;
				props0.url = true;
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err1 = {
						instancePath: instancePath + "/description",
						schemaPath: "#/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
			}
			if (data.url !== void 0) {
				if (!(typeof data.url === "string")) {
					const err2 = {
						instancePath: instancePath + "/url",
						schemaPath: "#/$defs/uri/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (props0 !== true) {
				for (const key1 in data) if (!props0 || !props0[key1]) {
					const err3 = {
						instancePath,
						schemaPath: "#/unevaluatedProperties",
						keyword: "unevaluatedProperties",
						params: { unevaluatedProperty: key1 },
						message: "must NOT have unevaluated properties"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
		} else {
			const err4 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err4];
			else vErrors.push(err4);
			errors++;
		}
		validate61.errors = vErrors;
		return errors === 0;
	}
	validate61.evaluated = {
		"props": true,
		"dynamicProps": false,
		"dynamicItems": false
	};
	function validate66(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate66.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			var props0 = {};
			for (const key0 in data) if (pattern4.test(key0)) props0[key0] = true;
		}
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.content === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "content" },
					message: "must have required property 'content'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (props0 !== true) {
				props0 = props0 || {};
				props0.description = true;
				props0.content = true;
				props0.required = true;
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err1 = {
						instancePath: instancePath + "/description",
						schemaPath: "#/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
			}
			if (data.content !== void 0) {
				if (!validate38(data.content, {
					instancePath: instancePath + "/content",
					parentData: data,
					parentDataProperty: "content",
					rootData,
					dynamicAnchors
				})) {
					vErrors = vErrors === null ? validate38.errors : vErrors.concat(validate38.errors);
					errors = vErrors.length;
				}
			}
			if (data.required !== void 0) {
				if (typeof data.required !== "boolean") {
					const err2 = {
						instancePath: instancePath + "/required",
						schemaPath: "#/properties/required/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (props0 !== true) {
				for (const key1 in data) if (!props0 || !props0[key1]) {
					const err3 = {
						instancePath,
						schemaPath: "#/unevaluatedProperties",
						keyword: "unevaluatedProperties",
						params: { unevaluatedProperty: key1 },
						message: "must NOT have unevaluated properties"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
		} else {
			const err4 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err4];
			else vErrors.push(err4);
			errors++;
		}
		validate66.errors = vErrors;
		return errors === 0;
	}
	validate66.evaluated = {
		"props": true,
		"dynamicProps": false,
		"dynamicItems": false
	};
	function validate64(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate64.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		const _errs0 = errors;
		let valid0 = true;
		const _errs1 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.$ref === void 0 && "$ref") {
				const err0 = {};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
		}
		var _valid0 = _errs1 === errors;
		errors = _errs0;
		if (vErrors !== null) {
			if (_errs0) vErrors.length = _errs0;
			else vErrors = null;
		}
		let ifClause0;
		if (_valid0) {
			const _errs2 = errors;
			if (!validate35(data, {
				instancePath,
				parentData,
				parentDataProperty,
				rootData,
				dynamicAnchors
			})) {
				vErrors = vErrors === null ? validate35.errors : vErrors.concat(validate35.errors);
				errors = vErrors.length;
			}
			var _valid0 = _errs2 === errors;
			valid0 = _valid0;
			if (valid0) var props0 = true;
			ifClause0 = "then";
		} else {
			const _errs3 = errors;
			if (!validate66(data, {
				instancePath,
				parentData,
				parentDataProperty,
				rootData,
				dynamicAnchors
			})) {
				vErrors = vErrors === null ? validate66.errors : vErrors.concat(validate66.errors);
				errors = vErrors.length;
			}
			var _valid0 = _errs3 === errors;
			valid0 = _valid0;
			if (valid0) {
				if (props0 !== true) props0 = true;
			}
			ifClause0 = "else";
		}
		if (!valid0) {
			const err1 = {
				instancePath,
				schemaPath: "#/if",
				keyword: "if",
				params: { failingKeyword: ifClause0 },
				message: "must match \"" + ifClause0 + "\" schema"
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		validate64.errors = vErrors;
		evaluated0.props = props0;
		return errors === 0;
	}
	validate64.evaluated = {
		"dynamicProps": true,
		"dynamicItems": false
	};
	var pattern26 = new RegExp("^[1-5][0-9X]{2}$", "u");
	function validate78(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate78.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			var props0 = {};
			for (const key0 in data) if (pattern4.test(key0)) props0[key0] = true;
		}
		const _errs2 = errors;
		let valid2 = false;
		let passing0 = null;
		const _errs3 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.operationRef === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/oneOf/0/required",
					keyword: "required",
					params: { missingProperty: "operationRef" },
					message: "must have required property 'operationRef'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
		}
		var _valid0 = _errs3 === errors;
		if (_valid0) {
			valid2 = true;
			passing0 = 0;
		}
		const _errs4 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.operationId === void 0) {
				const err1 = {
					instancePath,
					schemaPath: "#/oneOf/1/required",
					keyword: "required",
					params: { missingProperty: "operationId" },
					message: "must have required property 'operationId'"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
		}
		var _valid0 = _errs4 === errors;
		if (_valid0 && valid2) {
			valid2 = false;
			passing0 = [passing0, 1];
		} else if (_valid0) {
			valid2 = true;
			passing0 = 1;
		}
		if (!valid2) {
			const err2 = {
				instancePath,
				schemaPath: "#/oneOf",
				keyword: "oneOf",
				params: { passingSchemas: passing0 },
				message: "must match exactly one schema in oneOf"
			};
			if (vErrors === null) vErrors = [err2];
			else vErrors.push(err2);
			errors++;
		} else {
			errors = _errs2;
			if (vErrors !== null) {
				if (_errs2) vErrors.length = _errs2;
				else vErrors = null;
			}
		}
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (props0 !== true) {
				props0 = props0 || {};
				props0.operationRef = true;
				props0.operationId = true;
				props0.parameters = true;
				props0.requestBody = true;
				props0.description = true;
				props0.body = true;
			}
			if (data.operationRef !== void 0) {
				if (!(typeof data.operationRef === "string")) {
					const err3 = {
						instancePath: instancePath + "/operationRef",
						schemaPath: "#/$defs/uri/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
			if (data.parameters !== void 0) {
				let data1 = data.parameters;
				if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
					for (const key1 in data1) if (typeof data1[key1] !== "string") {
						const err4 = {
							instancePath: instancePath + "/parameters/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/$defs/map-of-strings/additionalProperties/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err4];
						else vErrors.push(err4);
						errors++;
					}
				} else {
					const err5 = {
						instancePath: instancePath + "/parameters",
						schemaPath: "#/$defs/map-of-strings/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err6 = {
						instancePath: instancePath + "/description",
						schemaPath: "#/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
			}
			if (data.body !== void 0) {
				if (!validate27(data.body, {
					instancePath: instancePath + "/body",
					parentData: data,
					parentDataProperty: "body",
					rootData,
					dynamicAnchors
				})) {
					vErrors = vErrors === null ? validate27.errors : vErrors.concat(validate27.errors);
					errors = vErrors.length;
				}
			}
			if (props0 !== true) {
				for (const key2 in data) if (!props0 || !props0[key2]) {
					const err7 = {
						instancePath,
						schemaPath: "#/unevaluatedProperties",
						keyword: "unevaluatedProperties",
						params: { unevaluatedProperty: key2 },
						message: "must NOT have unevaluated properties"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
		} else {
			const err8 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err8];
			else vErrors.push(err8);
			errors++;
		}
		validate78.errors = vErrors;
		return errors === 0;
	}
	validate78.evaluated = {
		"props": true,
		"dynamicProps": false,
		"dynamicItems": false
	};
	function validate76(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate76.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		const _errs0 = errors;
		let valid0 = true;
		const _errs1 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.$ref === void 0 && "$ref") {
				const err0 = {};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
		}
		var _valid0 = _errs1 === errors;
		errors = _errs0;
		if (vErrors !== null) {
			if (_errs0) vErrors.length = _errs0;
			else vErrors = null;
		}
		let ifClause0;
		if (_valid0) {
			const _errs2 = errors;
			if (!validate35(data, {
				instancePath,
				parentData,
				parentDataProperty,
				rootData,
				dynamicAnchors
			})) {
				vErrors = vErrors === null ? validate35.errors : vErrors.concat(validate35.errors);
				errors = vErrors.length;
			}
			var _valid0 = _errs2 === errors;
			valid0 = _valid0;
			if (valid0) var props0 = true;
			ifClause0 = "then";
		} else {
			const _errs3 = errors;
			if (!validate78(data, {
				instancePath,
				parentData,
				parentDataProperty,
				rootData,
				dynamicAnchors
			})) {
				vErrors = vErrors === null ? validate78.errors : vErrors.concat(validate78.errors);
				errors = vErrors.length;
			}
			var _valid0 = _errs3 === errors;
			valid0 = _valid0;
			if (valid0) {
				if (props0 !== true) props0 = true;
			}
			ifClause0 = "else";
		}
		if (!valid0) {
			const err1 = {
				instancePath,
				schemaPath: "#/if",
				keyword: "if",
				params: { failingKeyword: ifClause0 },
				message: "must match \"" + ifClause0 + "\" schema"
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		validate76.errors = vErrors;
		evaluated0.props = props0;
		return errors === 0;
	}
	validate76.evaluated = {
		"dynamicProps": true,
		"dynamicItems": false
	};
	function validate73(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate73.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			var props0 = {};
			for (const key0 in data) if (pattern4.test(key0)) props0[key0] = true;
		}
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.description === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "description" },
					message: "must have required property 'description'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (props0 !== true) {
				props0 = props0 || {};
				props0.description = true;
				props0.headers = true;
				props0.content = true;
				props0.links = true;
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err1 = {
						instancePath: instancePath + "/description",
						schemaPath: "#/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
			}
			if (data.headers !== void 0) {
				let data1 = data.headers;
				if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
					for (const key1 in data1) if (!validate48(data1[key1], {
						instancePath: instancePath + "/headers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
						parentData: data1,
						parentDataProperty: key1,
						rootData,
						dynamicAnchors
					})) {
						vErrors = vErrors === null ? validate48.errors : vErrors.concat(validate48.errors);
						errors = vErrors.length;
					}
				} else {
					const err2 = {
						instancePath: instancePath + "/headers",
						schemaPath: "#/properties/headers/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.content !== void 0) {
				if (!validate38(data.content, {
					instancePath: instancePath + "/content",
					parentData: data,
					parentDataProperty: "content",
					rootData,
					dynamicAnchors
				})) {
					vErrors = vErrors === null ? validate38.errors : vErrors.concat(validate38.errors);
					errors = vErrors.length;
				}
			}
			if (data.links !== void 0) {
				let data4 = data.links;
				if (data4 && typeof data4 == "object" && !Array.isArray(data4)) {
					for (const key2 in data4) if (!validate76(data4[key2], {
						instancePath: instancePath + "/links/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
						parentData: data4,
						parentDataProperty: key2,
						rootData,
						dynamicAnchors
					})) {
						vErrors = vErrors === null ? validate76.errors : vErrors.concat(validate76.errors);
						errors = vErrors.length;
					}
				} else {
					const err3 = {
						instancePath: instancePath + "/links",
						schemaPath: "#/properties/links/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
			if (props0 !== true) {
				for (const key3 in data) if (!props0 || !props0[key3]) {
					const err4 = {
						instancePath,
						schemaPath: "#/unevaluatedProperties",
						keyword: "unevaluatedProperties",
						params: { unevaluatedProperty: key3 },
						message: "must NOT have unevaluated properties"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
		} else {
			const err5 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err5];
			else vErrors.push(err5);
			errors++;
		}
		validate73.errors = vErrors;
		return errors === 0;
	}
	validate73.evaluated = {
		"props": true,
		"dynamicProps": false,
		"dynamicItems": false
	};
	function validate71(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate71.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		const _errs0 = errors;
		let valid0 = true;
		const _errs1 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.$ref === void 0 && "$ref") {
				const err0 = {};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
		}
		var _valid0 = _errs1 === errors;
		errors = _errs0;
		if (vErrors !== null) {
			if (_errs0) vErrors.length = _errs0;
			else vErrors = null;
		}
		let ifClause0;
		if (_valid0) {
			const _errs2 = errors;
			if (!validate35(data, {
				instancePath,
				parentData,
				parentDataProperty,
				rootData,
				dynamicAnchors
			})) {
				vErrors = vErrors === null ? validate35.errors : vErrors.concat(validate35.errors);
				errors = vErrors.length;
			}
			var _valid0 = _errs2 === errors;
			valid0 = _valid0;
			if (valid0) var props0 = true;
			ifClause0 = "then";
		} else {
			const _errs3 = errors;
			if (!validate73(data, {
				instancePath,
				parentData,
				parentDataProperty,
				rootData,
				dynamicAnchors
			})) {
				vErrors = vErrors === null ? validate73.errors : vErrors.concat(validate73.errors);
				errors = vErrors.length;
			}
			var _valid0 = _errs3 === errors;
			valid0 = _valid0;
			if (valid0) {
				if (props0 !== true) props0 = true;
			}
			ifClause0 = "else";
		}
		if (!valid0) {
			const err1 = {
				instancePath,
				schemaPath: "#/if",
				keyword: "if",
				params: { failingKeyword: ifClause0 },
				message: "must match \"" + ifClause0 + "\" schema"
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		validate71.errors = vErrors;
		evaluated0.props = props0;
		return errors === 0;
	}
	validate71.evaluated = {
		"dynamicProps": true,
		"dynamicItems": false
	};
	function validate70(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate70.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			var props0 = {};
			for (const key0 in data) if (pattern4.test(key0)) props0[key0] = true;
		}
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (props0 !== true) {
				props0 = props0 || {};
				props0.default = true;
			}
			if (data.default !== void 0) {
				if (!validate71(data.default, {
					instancePath: instancePath + "/default",
					parentData: data,
					parentDataProperty: "default",
					rootData,
					dynamicAnchors
				})) {
					vErrors = vErrors === null ? validate71.errors : vErrors.concat(validate71.errors);
					errors = vErrors.length;
				}
			}
			for (const key1 in data) if (pattern26.test(key1)) {
				if (!validate71(data[key1], {
					instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
					parentData: data,
					parentDataProperty: key1,
					rootData,
					dynamicAnchors
				})) {
					vErrors = vErrors === null ? validate71.errors : vErrors.concat(validate71.errors);
					errors = vErrors.length;
				}
				props0[key1] = true;
			}
			if (props0 !== true) {
				for (const key2 in data) if (!props0 || !props0[key2]) {
					const err0 = {
						instancePath,
						schemaPath: "#/unevaluatedProperties",
						keyword: "unevaluatedProperties",
						params: { unevaluatedProperty: key2 },
						message: "must NOT have unevaluated properties"
					};
					if (vErrors === null) vErrors = [err0];
					else vErrors.push(err0);
					errors++;
				}
			}
		} else {
			const err1 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		validate70.errors = vErrors;
		return errors === 0;
	}
	validate70.evaluated = {
		"props": true,
		"dynamicProps": false,
		"dynamicItems": false
	};
	var wrapper1 = { validate: validate32 };
	function validate89(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate89.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		const _errs0 = errors;
		let valid0 = true;
		const _errs1 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.$ref === void 0 && "$ref") {
				const err0 = {};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
		}
		var _valid0 = _errs1 === errors;
		errors = _errs0;
		if (vErrors !== null) {
			if (_errs0) vErrors.length = _errs0;
			else vErrors = null;
		}
		let ifClause0;
		if (_valid0) {
			const _errs2 = errors;
			if (!validate35(data, {
				instancePath,
				parentData,
				parentDataProperty,
				rootData,
				dynamicAnchors
			})) {
				vErrors = vErrors === null ? validate35.errors : vErrors.concat(validate35.errors);
				errors = vErrors.length;
			}
			var _valid0 = _errs2 === errors;
			valid0 = _valid0;
			if (valid0) var props0 = true;
			ifClause0 = "then";
		} else {
			const _errs3 = errors;
			if (!wrapper1.validate(data, {
				instancePath,
				parentData,
				parentDataProperty,
				rootData,
				dynamicAnchors
			})) {
				vErrors = vErrors === null ? wrapper1.validate.errors : vErrors.concat(wrapper1.validate.errors);
				errors = vErrors.length;
			} else {
				var props1 = wrapper1.validate.evaluated.props;
				var items0 = wrapper1.validate.evaluated.items;
			}
			var _valid0 = _errs3 === errors;
			valid0 = _valid0;
			if (valid0) {
				if (props0 !== true && props1 !== void 0) {
					if (props1 === true) props0 = true;
					else {
						props0 = props0 || {};
						Object.assign(props0, props1);
					}
				}
			}
			ifClause0 = "else";
		}
		if (!valid0) {
			const err1 = {
				instancePath,
				schemaPath: "#/if",
				keyword: "if",
				params: { failingKeyword: ifClause0 },
				message: "must match \"" + ifClause0 + "\" schema"
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		validate89.errors = vErrors;
		evaluated0.props = props0;
		evaluated0.items = items0;
		return errors === 0;
	}
	validate89.evaluated = {
		"dynamicProps": true,
		"dynamicItems": true
	};
	function validate88(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate88.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			var props0 = {};
			for (const key0 in data) if (pattern4.test(key0)) props0[key0] = true;
		}
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key1 in data) if (!validate89(data[key1], {
				instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
				parentData: data,
				parentDataProperty: key1,
				rootData,
				dynamicAnchors
			})) {
				vErrors = vErrors === null ? validate89.errors : vErrors.concat(validate89.errors);
				errors = vErrors.length;
			}
		} else {
			const err0 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
		validate88.errors = vErrors;
		return errors === 0;
	}
	validate88.evaluated = {
		"props": true,
		"dynamicProps": false,
		"dynamicItems": false
	};
	function validate86(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate86.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		const _errs0 = errors;
		let valid0 = true;
		const _errs1 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.$ref === void 0 && "$ref") {
				const err0 = {};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
		}
		var _valid0 = _errs1 === errors;
		errors = _errs0;
		if (vErrors !== null) {
			if (_errs0) vErrors.length = _errs0;
			else vErrors = null;
		}
		let ifClause0;
		if (_valid0) {
			const _errs2 = errors;
			if (!validate35(data, {
				instancePath,
				parentData,
				parentDataProperty,
				rootData,
				dynamicAnchors
			})) {
				vErrors = vErrors === null ? validate35.errors : vErrors.concat(validate35.errors);
				errors = vErrors.length;
			}
			var _valid0 = _errs2 === errors;
			valid0 = _valid0;
			if (valid0) var props0 = true;
			ifClause0 = "then";
		} else {
			const _errs3 = errors;
			if (!validate88(data, {
				instancePath,
				parentData,
				parentDataProperty,
				rootData,
				dynamicAnchors
			})) {
				vErrors = vErrors === null ? validate88.errors : vErrors.concat(validate88.errors);
				errors = vErrors.length;
			}
			var _valid0 = _errs3 === errors;
			valid0 = _valid0;
			if (valid0) {
				if (props0 !== true) props0 = true;
			}
			ifClause0 = "else";
		}
		if (!valid0) {
			const err1 = {
				instancePath,
				schemaPath: "#/if",
				keyword: "if",
				params: { failingKeyword: ifClause0 },
				message: "must match \"" + ifClause0 + "\" schema"
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		validate86.errors = vErrors;
		evaluated0.props = props0;
		return errors === 0;
	}
	validate86.evaluated = {
		"dynamicProps": true,
		"dynamicItems": false
	};
	function validate60(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate60.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			var props0 = {};
			for (const key0 in data) if (pattern4.test(key0)) props0[key0] = true;
		}
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (props0 !== true) {
				props0 = props0 || {};
				props0.tags = true;
				props0.summary = true;
				props0.description = true;
				props0.externalDocs = true;
				props0.operationId = true;
				props0.parameters = true;
				props0.requestBody = true;
				props0.responses = true;
				props0.callbacks = true;
				props0.deprecated = true;
				props0.security = true;
				props0.servers = true;
			}
			if (data.tags !== void 0) {
				let data0 = data.tags;
				if (Array.isArray(data0)) {
					const len0 = data0.length;
					for (let i0 = 0; i0 < len0; i0++) if (typeof data0[i0] !== "string") {
						const err0 = {
							instancePath: instancePath + "/tags/" + i0,
							schemaPath: "#/properties/tags/items/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err0];
						else vErrors.push(err0);
						errors++;
					}
				} else {
					const err1 = {
						instancePath: instancePath + "/tags",
						schemaPath: "#/properties/tags/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
			}
			if (data.summary !== void 0) {
				if (typeof data.summary !== "string") {
					const err2 = {
						instancePath: instancePath + "/summary",
						schemaPath: "#/properties/summary/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err3 = {
						instancePath: instancePath + "/description",
						schemaPath: "#/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
			if (data.externalDocs !== void 0) {
				if (!validate61(data.externalDocs, {
					instancePath: instancePath + "/externalDocs",
					parentData: data,
					parentDataProperty: "externalDocs",
					rootData,
					dynamicAnchors
				})) {
					vErrors = vErrors === null ? validate61.errors : vErrors.concat(validate61.errors);
					errors = vErrors.length;
				}
			}
			if (data.operationId !== void 0) {
				if (typeof data.operationId !== "string") {
					const err4 = {
						instancePath: instancePath + "/operationId",
						schemaPath: "#/properties/operationId/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.parameters !== void 0) {
				let data6 = data.parameters;
				if (Array.isArray(data6)) {
					const len1 = data6.length;
					for (let i1 = 0; i1 < len1; i1++) if (!validate34(data6[i1], {
						instancePath: instancePath + "/parameters/" + i1,
						parentData: data6,
						parentDataProperty: i1,
						rootData,
						dynamicAnchors
					})) {
						vErrors = vErrors === null ? validate34.errors : vErrors.concat(validate34.errors);
						errors = vErrors.length;
					}
				} else {
					const err5 = {
						instancePath: instancePath + "/parameters",
						schemaPath: "#/properties/parameters/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.requestBody !== void 0) {
				if (!validate64(data.requestBody, {
					instancePath: instancePath + "/requestBody",
					parentData: data,
					parentDataProperty: "requestBody",
					rootData,
					dynamicAnchors
				})) {
					vErrors = vErrors === null ? validate64.errors : vErrors.concat(validate64.errors);
					errors = vErrors.length;
				}
			}
			if (data.responses !== void 0) {
				if (!validate70(data.responses, {
					instancePath: instancePath + "/responses",
					parentData: data,
					parentDataProperty: "responses",
					rootData,
					dynamicAnchors
				})) {
					vErrors = vErrors === null ? validate70.errors : vErrors.concat(validate70.errors);
					errors = vErrors.length;
				}
			}
			if (data.callbacks !== void 0) {
				let data10 = data.callbacks;
				if (data10 && typeof data10 == "object" && !Array.isArray(data10)) {
					for (const key1 in data10) if (!validate86(data10[key1], {
						instancePath: instancePath + "/callbacks/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
						parentData: data10,
						parentDataProperty: key1,
						rootData,
						dynamicAnchors
					})) {
						vErrors = vErrors === null ? validate86.errors : vErrors.concat(validate86.errors);
						errors = vErrors.length;
					}
				} else {
					const err6 = {
						instancePath: instancePath + "/callbacks",
						schemaPath: "#/properties/callbacks/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
			}
			if (data.deprecated !== void 0) {
				if (typeof data.deprecated !== "boolean") {
					const err7 = {
						instancePath: instancePath + "/deprecated",
						schemaPath: "#/properties/deprecated/type",
						keyword: "type",
						params: { type: "boolean" },
						message: "must be boolean"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
			if (data.security !== void 0) {
				let data13 = data.security;
				if (Array.isArray(data13)) {
					const len2 = data13.length;
					for (let i2 = 0; i2 < len2; i2++) {
						let data14 = data13[i2];
						if (data14 && typeof data14 == "object" && !Array.isArray(data14)) for (const key2 in data14) {
							let data15 = data14[key2];
							if (Array.isArray(data15)) {
								const len3 = data15.length;
								for (let i3 = 0; i3 < len3; i3++) if (typeof data15[i3] !== "string") {
									const err8 = {
										instancePath: instancePath + "/security/" + i2 + "/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i3,
										schemaPath: "#/$defs/security-requirement/additionalProperties/items/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err8];
									else vErrors.push(err8);
									errors++;
								}
							} else {
								const err9 = {
									instancePath: instancePath + "/security/" + i2 + "/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/$defs/security-requirement/additionalProperties/type",
									keyword: "type",
									params: { type: "array" },
									message: "must be array"
								};
								if (vErrors === null) vErrors = [err9];
								else vErrors.push(err9);
								errors++;
							}
						}
						else {
							const err10 = {
								instancePath: instancePath + "/security/" + i2,
								schemaPath: "#/$defs/security-requirement/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err10];
							else vErrors.push(err10);
							errors++;
						}
					}
				} else {
					const err11 = {
						instancePath: instancePath + "/security",
						schemaPath: "#/properties/security/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err11];
					else vErrors.push(err11);
					errors++;
				}
			}
			if (data.servers !== void 0) {
				let data17 = data.servers;
				if (Array.isArray(data17)) {
					const len4 = data17.length;
					for (let i4 = 0; i4 < len4; i4++) if (!validate27(data17[i4], {
						instancePath: instancePath + "/servers/" + i4,
						parentData: data17,
						parentDataProperty: i4,
						rootData,
						dynamicAnchors
					})) {
						vErrors = vErrors === null ? validate27.errors : vErrors.concat(validate27.errors);
						errors = vErrors.length;
					}
				} else {
					const err12 = {
						instancePath: instancePath + "/servers",
						schemaPath: "#/properties/servers/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err12];
					else vErrors.push(err12);
					errors++;
				}
			}
			if (props0 !== true) {
				for (const key3 in data) if (!props0 || !props0[key3]) {
					const err13 = {
						instancePath,
						schemaPath: "#/unevaluatedProperties",
						keyword: "unevaluatedProperties",
						params: { unevaluatedProperty: key3 },
						message: "must NOT have unevaluated properties"
					};
					if (vErrors === null) vErrors = [err13];
					else vErrors.push(err13);
					errors++;
				}
			}
		} else {
			const err14 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err14];
			else vErrors.push(err14);
			errors++;
		}
		validate60.errors = vErrors;
		return errors === 0;
	}
	validate60.evaluated = {
		"props": true,
		"dynamicProps": false,
		"dynamicItems": false
	};
	function validate32(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate32.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			var props0 = {};
			for (const key0 in data) if (pattern4.test(key0)) props0[key0] = true;
		}
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (props0 !== true) {
				props0 = props0 || {};
				props0.summary = true;
				props0.description = true;
				props0.servers = true;
				props0.parameters = true;
			}
			if (data.summary !== void 0) {
				if (typeof data.summary !== "string") {
					const err0 = {
						instancePath: instancePath + "/summary",
						schemaPath: "#/properties/summary/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err0];
					else vErrors.push(err0);
					errors++;
				}
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err1 = {
						instancePath: instancePath + "/description",
						schemaPath: "#/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
			}
			if (data.servers !== void 0) {
				let data2 = data.servers;
				if (Array.isArray(data2)) {
					const len0 = data2.length;
					for (let i0 = 0; i0 < len0; i0++) if (!validate27(data2[i0], {
						instancePath: instancePath + "/servers/" + i0,
						parentData: data2,
						parentDataProperty: i0,
						rootData,
						dynamicAnchors
					})) {
						vErrors = vErrors === null ? validate27.errors : vErrors.concat(validate27.errors);
						errors = vErrors.length;
					}
				} else {
					const err2 = {
						instancePath: instancePath + "/servers",
						schemaPath: "#/properties/servers/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.parameters !== void 0) {
				let data4 = data.parameters;
				if (Array.isArray(data4)) {
					const len1 = data4.length;
					for (let i1 = 0; i1 < len1; i1++) if (!validate34(data4[i1], {
						instancePath: instancePath + "/parameters/" + i1,
						parentData: data4,
						parentDataProperty: i1,
						rootData,
						dynamicAnchors
					})) {
						vErrors = vErrors === null ? validate34.errors : vErrors.concat(validate34.errors);
						errors = vErrors.length;
					}
				} else {
					const err3 = {
						instancePath: instancePath + "/parameters",
						schemaPath: "#/properties/parameters/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
			for (const key1 in data) if (pattern19.test(key1)) {
				if (!validate60(data[key1], {
					instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
					parentData: data,
					parentDataProperty: key1,
					rootData,
					dynamicAnchors
				})) {
					vErrors = vErrors === null ? validate60.errors : vErrors.concat(validate60.errors);
					errors = vErrors.length;
				}
				props0[key1] = true;
			}
			if (props0 !== true) {
				for (const key2 in data) if (!props0 || !props0[key2]) {
					const err4 = {
						instancePath,
						schemaPath: "#/unevaluatedProperties",
						keyword: "unevaluatedProperties",
						params: { unevaluatedProperty: key2 },
						message: "must NOT have unevaluated properties"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
		} else {
			const err5 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err5];
			else vErrors.push(err5);
			errors++;
		}
		validate32.errors = vErrors;
		return errors === 0;
	}
	validate32.evaluated = {
		"props": true,
		"dynamicProps": false,
		"dynamicItems": false
	};
	function validate31(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate31.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			var props0 = {};
			for (const key0 in data) if (pattern4.test(key0)) props0[key0] = true;
		}
		if (data && typeof data == "object" && !Array.isArray(data)) {
			for (const key1 in data) if (pattern12.test(key1)) {
				if (!validate32(data[key1], {
					instancePath: instancePath + "/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
					parentData: data,
					parentDataProperty: key1,
					rootData,
					dynamicAnchors
				})) {
					vErrors = vErrors === null ? validate32.errors : vErrors.concat(validate32.errors);
					errors = vErrors.length;
				}
				props0[key1] = true;
			}
			if (props0 !== true) {
				for (const key2 in data) if (!props0 || !props0[key2]) {
					const err0 = {
						instancePath,
						schemaPath: "#/unevaluatedProperties",
						keyword: "unevaluatedProperties",
						params: { unevaluatedProperty: key2 },
						message: "must NOT have unevaluated properties"
					};
					if (vErrors === null) vErrors = [err0];
					else vErrors.push(err0);
					errors++;
				}
			}
		} else {
			const err1 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		validate31.errors = vErrors;
		return errors === 0;
	}
	validate31.evaluated = {
		"props": true,
		"dynamicProps": false,
		"dynamicItems": false
	};
	var schema97 = {
		"type": "object",
		"properties": {
			"schemas": {
				"type": "object",
				"additionalProperties": { "type": ["object", "boolean"] }
			},
			"responses": {
				"type": "object",
				"additionalProperties": { "$ref": "#/$defs/response-or-reference" }
			},
			"parameters": {
				"type": "object",
				"additionalProperties": { "$ref": "#/$defs/parameter-or-reference" }
			},
			"examples": {
				"type": "object",
				"additionalProperties": { "$ref": "#/$defs/example-or-reference" }
			},
			"requestBodies": {
				"type": "object",
				"additionalProperties": { "$ref": "#/$defs/request-body-or-reference" }
			},
			"headers": {
				"type": "object",
				"additionalProperties": { "$ref": "#/$defs/header-or-reference" }
			},
			"securitySchemes": {
				"type": "object",
				"additionalProperties": { "$ref": "#/$defs/security-scheme-or-reference" }
			},
			"links": {
				"type": "object",
				"additionalProperties": { "$ref": "#/$defs/link-or-reference" }
			},
			"callbacks": {
				"type": "object",
				"additionalProperties": { "$ref": "#/$defs/callbacks-or-reference" }
			},
			"pathItems": {
				"type": "object",
				"additionalProperties": { "$ref": "#/$defs/path-item-or-reference" }
			}
		},
		"patternProperties": { "^(schemas|responses|parameters|examples|requestBodies|headers|securitySchemes|links|callbacks|pathItems)$": {
			"$comment": "Enumerating all of the property names in the regex above is necessary for unevaluatedProperties to work as expected",
			"propertyNames": { "pattern": "^[a-zA-Z0-9._-]+$" }
		} },
		"$ref": "#/$defs/specification-extensions",
		"unevaluatedProperties": false
	};
	var pattern35 = new RegExp("^(schemas|responses|parameters|examples|requestBodies|headers|securitySchemes|links|callbacks|pathItems)$", "u");
	var pattern36 = new RegExp("^[a-zA-Z0-9._-]+$", "u");
	var schema100 = {
		"type": "object",
		"properties": {
			"type": { "enum": [
				"apiKey",
				"http",
				"mutualTLS",
				"oauth2",
				"openIdConnect"
			] },
			"description": { "type": "string" }
		},
		"required": ["type"],
		"allOf": [
			{ "$ref": "#/$defs/specification-extensions" },
			{ "$ref": "#/$defs/security-scheme/$defs/type-apikey" },
			{ "$ref": "#/$defs/security-scheme/$defs/type-http" },
			{ "$ref": "#/$defs/security-scheme/$defs/type-http-bearer" },
			{ "$ref": "#/$defs/security-scheme/$defs/type-oauth2" },
			{ "$ref": "#/$defs/security-scheme/$defs/type-oidc" }
		],
		"unevaluatedProperties": false,
		"$defs": {
			"type-apikey": {
				"if": {
					"properties": { "type": { "const": "apiKey" } },
					"required": ["type"]
				},
				"then": {
					"properties": {
						"name": { "type": "string" },
						"in": { "enum": [
							"query",
							"header",
							"cookie"
						] }
					},
					"required": ["name", "in"]
				}
			},
			"type-http": {
				"if": {
					"properties": { "type": { "const": "http" } },
					"required": ["type"]
				},
				"then": {
					"properties": { "scheme": { "type": "string" } },
					"required": ["scheme"]
				}
			},
			"type-http-bearer": {
				"if": {
					"properties": {
						"type": { "const": "http" },
						"scheme": { "const": "bearer" }
					},
					"required": ["type", "scheme"]
				},
				"then": {
					"properties": { "bearerFormat": { "type": "string" } },
					"required": ["scheme"]
				}
			},
			"type-oauth2": {
				"if": {
					"properties": { "type": { "const": "oauth2" } },
					"required": ["type"]
				},
				"then": {
					"properties": { "flows": { "$ref": "#/$defs/oauth-flows" } },
					"required": ["flows"]
				}
			},
			"type-oidc": {
				"if": {
					"properties": { "type": { "const": "openIdConnect" } },
					"required": ["type"]
				},
				"then": {
					"properties": { "openIdConnectUrl": { "$ref": "#/$defs/uri" } },
					"required": ["openIdConnectUrl"]
				}
			}
		}
	};
	var schema102 = {
		"if": {
			"properties": { "type": { "const": "apiKey" } },
			"required": ["type"]
		},
		"then": {
			"properties": {
				"name": { "type": "string" },
				"in": { "enum": [
					"query",
					"header",
					"cookie"
				] }
			},
			"required": ["name", "in"]
		}
	};
	function validate110(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate110.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			var props0 = {};
			for (const key0 in data) if (pattern4.test(key0)) props0[key0] = true;
		}
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.authorizationUrl === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "authorizationUrl" },
					message: "must have required property 'authorizationUrl'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.scopes === void 0) {
				const err1 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "scopes" },
					message: "must have required property 'scopes'"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (props0 !== true) {
				props0 = props0 || {};
				props0.authorizationUrl = true;
				props0.refreshUrl = true;
				props0.scopes = true;
			}
			if (data.authorizationUrl !== void 0) {
				if (typeof data.authorizationUrl !== "string") {
					const err2 = {
						instancePath: instancePath + "/authorizationUrl",
						schemaPath: "#/properties/authorizationUrl/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.refreshUrl !== void 0) {
				if (typeof data.refreshUrl !== "string") {
					const err3 = {
						instancePath: instancePath + "/refreshUrl",
						schemaPath: "#/properties/refreshUrl/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
			if (data.scopes !== void 0) {
				let data2 = data.scopes;
				if (data2 && typeof data2 == "object" && !Array.isArray(data2)) {
					for (const key1 in data2) if (typeof data2[key1] !== "string") {
						const err4 = {
							instancePath: instancePath + "/scopes/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/$defs/map-of-strings/additionalProperties/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err4];
						else vErrors.push(err4);
						errors++;
					}
				} else {
					const err5 = {
						instancePath: instancePath + "/scopes",
						schemaPath: "#/$defs/map-of-strings/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (props0 !== true) {
				for (const key2 in data) if (!props0 || !props0[key2]) {
					const err6 = {
						instancePath,
						schemaPath: "#/unevaluatedProperties",
						keyword: "unevaluatedProperties",
						params: { unevaluatedProperty: key2 },
						message: "must NOT have unevaluated properties"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
			}
		} else {
			const err7 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err7];
			else vErrors.push(err7);
			errors++;
		}
		validate110.errors = vErrors;
		return errors === 0;
	}
	validate110.evaluated = {
		"props": true,
		"dynamicProps": false,
		"dynamicItems": false
	};
	function validate112(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate112.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			var props0 = {};
			for (const key0 in data) if (pattern4.test(key0)) props0[key0] = true;
		}
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.tokenUrl === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "tokenUrl" },
					message: "must have required property 'tokenUrl'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.scopes === void 0) {
				const err1 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "scopes" },
					message: "must have required property 'scopes'"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (props0 !== true) {
				props0 = props0 || {};
				props0.tokenUrl = true;
				props0.refreshUrl = true;
				props0.scopes = true;
			}
			if (data.tokenUrl !== void 0) {
				if (typeof data.tokenUrl !== "string") {
					const err2 = {
						instancePath: instancePath + "/tokenUrl",
						schemaPath: "#/properties/tokenUrl/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.refreshUrl !== void 0) {
				if (typeof data.refreshUrl !== "string") {
					const err3 = {
						instancePath: instancePath + "/refreshUrl",
						schemaPath: "#/properties/refreshUrl/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
			if (data.scopes !== void 0) {
				let data2 = data.scopes;
				if (data2 && typeof data2 == "object" && !Array.isArray(data2)) {
					for (const key1 in data2) if (typeof data2[key1] !== "string") {
						const err4 = {
							instancePath: instancePath + "/scopes/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/$defs/map-of-strings/additionalProperties/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err4];
						else vErrors.push(err4);
						errors++;
					}
				} else {
					const err5 = {
						instancePath: instancePath + "/scopes",
						schemaPath: "#/$defs/map-of-strings/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (props0 !== true) {
				for (const key2 in data) if (!props0 || !props0[key2]) {
					const err6 = {
						instancePath,
						schemaPath: "#/unevaluatedProperties",
						keyword: "unevaluatedProperties",
						params: { unevaluatedProperty: key2 },
						message: "must NOT have unevaluated properties"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
			}
		} else {
			const err7 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err7];
			else vErrors.push(err7);
			errors++;
		}
		validate112.errors = vErrors;
		return errors === 0;
	}
	validate112.evaluated = {
		"props": true,
		"dynamicProps": false,
		"dynamicItems": false
	};
	function validate114(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate114.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			var props0 = {};
			for (const key0 in data) if (pattern4.test(key0)) props0[key0] = true;
		}
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.tokenUrl === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "tokenUrl" },
					message: "must have required property 'tokenUrl'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.scopes === void 0) {
				const err1 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "scopes" },
					message: "must have required property 'scopes'"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (props0 !== true) {
				props0 = props0 || {};
				props0.tokenUrl = true;
				props0.refreshUrl = true;
				props0.scopes = true;
			}
			if (data.tokenUrl !== void 0) {
				if (typeof data.tokenUrl !== "string") {
					const err2 = {
						instancePath: instancePath + "/tokenUrl",
						schemaPath: "#/properties/tokenUrl/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.refreshUrl !== void 0) {
				if (typeof data.refreshUrl !== "string") {
					const err3 = {
						instancePath: instancePath + "/refreshUrl",
						schemaPath: "#/properties/refreshUrl/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
			if (data.scopes !== void 0) {
				let data2 = data.scopes;
				if (data2 && typeof data2 == "object" && !Array.isArray(data2)) {
					for (const key1 in data2) if (typeof data2[key1] !== "string") {
						const err4 = {
							instancePath: instancePath + "/scopes/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/$defs/map-of-strings/additionalProperties/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err4];
						else vErrors.push(err4);
						errors++;
					}
				} else {
					const err5 = {
						instancePath: instancePath + "/scopes",
						schemaPath: "#/$defs/map-of-strings/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (props0 !== true) {
				for (const key2 in data) if (!props0 || !props0[key2]) {
					const err6 = {
						instancePath,
						schemaPath: "#/unevaluatedProperties",
						keyword: "unevaluatedProperties",
						params: { unevaluatedProperty: key2 },
						message: "must NOT have unevaluated properties"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
			}
		} else {
			const err7 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err7];
			else vErrors.push(err7);
			errors++;
		}
		validate114.errors = vErrors;
		return errors === 0;
	}
	validate114.evaluated = {
		"props": true,
		"dynamicProps": false,
		"dynamicItems": false
	};
	function validate116(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate116.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			var props0 = {};
			for (const key0 in data) if (pattern4.test(key0)) props0[key0] = true;
		}
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.authorizationUrl === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "authorizationUrl" },
					message: "must have required property 'authorizationUrl'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (data.tokenUrl === void 0) {
				const err1 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "tokenUrl" },
					message: "must have required property 'tokenUrl'"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
			if (data.scopes === void 0) {
				const err2 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "scopes" },
					message: "must have required property 'scopes'"
				};
				if (vErrors === null) vErrors = [err2];
				else vErrors.push(err2);
				errors++;
			}
			if (props0 !== true) {
				props0 = props0 || {};
				props0.authorizationUrl = true;
				props0.tokenUrl = true;
				props0.refreshUrl = true;
				props0.scopes = true;
			}
			if (data.authorizationUrl !== void 0) {
				if (typeof data.authorizationUrl !== "string") {
					const err3 = {
						instancePath: instancePath + "/authorizationUrl",
						schemaPath: "#/properties/authorizationUrl/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
			if (data.tokenUrl !== void 0) {
				if (typeof data.tokenUrl !== "string") {
					const err4 = {
						instancePath: instancePath + "/tokenUrl",
						schemaPath: "#/properties/tokenUrl/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.refreshUrl !== void 0) {
				if (typeof data.refreshUrl !== "string") {
					const err5 = {
						instancePath: instancePath + "/refreshUrl",
						schemaPath: "#/properties/refreshUrl/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.scopes !== void 0) {
				let data3 = data.scopes;
				if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
					for (const key1 in data3) if (typeof data3[key1] !== "string") {
						const err6 = {
							instancePath: instancePath + "/scopes/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/$defs/map-of-strings/additionalProperties/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
				} else {
					const err7 = {
						instancePath: instancePath + "/scopes",
						schemaPath: "#/$defs/map-of-strings/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
			if (props0 !== true) {
				for (const key2 in data) if (!props0 || !props0[key2]) {
					const err8 = {
						instancePath,
						schemaPath: "#/unevaluatedProperties",
						keyword: "unevaluatedProperties",
						params: { unevaluatedProperty: key2 },
						message: "must NOT have unevaluated properties"
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
			}
		} else {
			const err9 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err9];
			else vErrors.push(err9);
			errors++;
		}
		validate116.errors = vErrors;
		return errors === 0;
	}
	validate116.evaluated = {
		"props": true,
		"dynamicProps": false,
		"dynamicItems": false
	};
	function validate109(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate109.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			var props0 = {};
			for (const key0 in data) if (pattern4.test(key0)) props0[key0] = true;
		}
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (props0 !== true) {
				props0 = props0 || {};
				props0.implicit = true;
				props0.password = true;
				props0.clientCredentials = true;
				props0.authorizationCode = true;
			}
			if (data.implicit !== void 0) {
				if (!validate110(data.implicit, {
					instancePath: instancePath + "/implicit",
					parentData: data,
					parentDataProperty: "implicit",
					rootData,
					dynamicAnchors
				})) {
					vErrors = vErrors === null ? validate110.errors : vErrors.concat(validate110.errors);
					errors = vErrors.length;
				}
			}
			if (data.password !== void 0) {
				if (!validate112(data.password, {
					instancePath: instancePath + "/password",
					parentData: data,
					parentDataProperty: "password",
					rootData,
					dynamicAnchors
				})) {
					vErrors = vErrors === null ? validate112.errors : vErrors.concat(validate112.errors);
					errors = vErrors.length;
				}
			}
			if (data.clientCredentials !== void 0) {
				if (!validate114(data.clientCredentials, {
					instancePath: instancePath + "/clientCredentials",
					parentData: data,
					parentDataProperty: "clientCredentials",
					rootData,
					dynamicAnchors
				})) {
					vErrors = vErrors === null ? validate114.errors : vErrors.concat(validate114.errors);
					errors = vErrors.length;
				}
			}
			if (data.authorizationCode !== void 0) {
				if (!validate116(data.authorizationCode, {
					instancePath: instancePath + "/authorizationCode",
					parentData: data,
					parentDataProperty: "authorizationCode",
					rootData,
					dynamicAnchors
				})) {
					vErrors = vErrors === null ? validate116.errors : vErrors.concat(validate116.errors);
					errors = vErrors.length;
				}
			}
			if (props0 !== true) {
				for (const key1 in data) if (!props0 || !props0[key1]) {
					const err0 = {
						instancePath,
						schemaPath: "#/unevaluatedProperties",
						keyword: "unevaluatedProperties",
						params: { unevaluatedProperty: key1 },
						message: "must NOT have unevaluated properties"
					};
					if (vErrors === null) vErrors = [err0];
					else vErrors.push(err0);
					errors++;
				}
			}
		} else {
			const err1 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		validate109.errors = vErrors;
		return errors === 0;
	}
	validate109.evaluated = {
		"props": true,
		"dynamicProps": false,
		"dynamicItems": false
	};
	function validate108(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate108.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		const _errs0 = errors;
		let valid0 = true;
		const _errs1 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.type === void 0 && "type") {
				const err0 = {};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			} else if (data.type !== void 0) {
				if ("oauth2" !== data.type) {
					const err1 = {};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
			}
		}
		var _valid0 = _errs1 === errors;
		errors = _errs0;
		if (vErrors !== null) {
			if (_errs0) vErrors.length = _errs0;
			else vErrors = null;
		}
		if (_valid0) {
			const _errs3 = errors;
			if (data && typeof data == "object" && !Array.isArray(data)) {
				if (data.flows === void 0) {
					const err2 = {
						instancePath,
						schemaPath: "#/then/required",
						keyword: "required",
						params: { missingProperty: "flows" },
						message: "must have required property 'flows'"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
				if (data.flows !== void 0) {
					if (!validate109(data.flows, {
						instancePath: instancePath + "/flows",
						parentData: data,
						parentDataProperty: "flows",
						rootData,
						dynamicAnchors
					})) {
						vErrors = vErrors === null ? validate109.errors : vErrors.concat(validate109.errors);
						errors = vErrors.length;
					}
				}
			}
			var _valid0 = _errs3 === errors;
			valid0 = _valid0;
			if (valid0) {
				var props0 = {};
				props0.flows = true;
				props0.type = true;
			}
		}
		if (!valid0) {
			const err3 = {
				instancePath,
				schemaPath: "#/if",
				keyword: "if",
				params: { failingKeyword: "then" },
				message: "must match \"then\" schema"
			};
			if (vErrors === null) vErrors = [err3];
			else vErrors.push(err3);
			errors++;
		}
		validate108.errors = vErrors;
		evaluated0.props = props0;
		return errors === 0;
	}
	validate108.evaluated = {
		"dynamicProps": true,
		"dynamicItems": false
	};
	function validate120(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate120.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		const _errs0 = errors;
		let valid0 = true;
		const _errs1 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.type === void 0 && "type") {
				const err0 = {};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			} else if (data.type !== void 0) {
				if ("openIdConnect" !== data.type) {
					const err1 = {};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
			}
		}
		var _valid0 = _errs1 === errors;
		errors = _errs0;
		if (vErrors !== null) {
			if (_errs0) vErrors.length = _errs0;
			else vErrors = null;
		}
		if (_valid0) {
			const _errs3 = errors;
			if (data && typeof data == "object" && !Array.isArray(data)) {
				if (data.openIdConnectUrl === void 0) {
					const err2 = {
						instancePath,
						schemaPath: "#/then/required",
						keyword: "required",
						params: { missingProperty: "openIdConnectUrl" },
						message: "must have required property 'openIdConnectUrl'"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
				if (data.openIdConnectUrl !== void 0) {
					if (!(typeof data.openIdConnectUrl === "string")) {
						const err3 = {
							instancePath: instancePath + "/openIdConnectUrl",
							schemaPath: "#/$defs/uri/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
				}
			}
			var _valid0 = _errs3 === errors;
			valid0 = _valid0;
			if (valid0) {
				var props0 = {};
				props0.openIdConnectUrl = true;
				props0.type = true;
			}
		}
		if (!valid0) {
			const err4 = {
				instancePath,
				schemaPath: "#/if",
				keyword: "if",
				params: { failingKeyword: "then" },
				message: "must match \"then\" schema"
			};
			if (vErrors === null) vErrors = [err4];
			else vErrors.push(err4);
			errors++;
		}
		validate120.errors = vErrors;
		evaluated0.props = props0;
		return errors === 0;
	}
	validate120.evaluated = {
		"dynamicProps": true,
		"dynamicItems": false
	};
	function validate107(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate107.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			var props0 = {};
			for (const key0 in data) if (pattern4.test(key0)) props0[key0] = true;
		}
		const _errs5 = errors;
		let valid4 = true;
		const _errs6 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.type === void 0 && "type") {
				const err0 = {};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			} else if (data.type !== void 0) {
				if ("apiKey" !== data.type) {
					const err1 = {};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
			}
		}
		var _valid0 = _errs6 === errors;
		errors = _errs5;
		if (vErrors !== null) {
			if (_errs5) vErrors.length = _errs5;
			else vErrors = null;
		}
		if (_valid0) {
			const _errs8 = errors;
			if (data && typeof data == "object" && !Array.isArray(data)) {
				if (data.name === void 0) {
					const err2 = {
						instancePath,
						schemaPath: "#/$defs/security-scheme/$defs/type-apikey/then/required",
						keyword: "required",
						params: { missingProperty: "name" },
						message: "must have required property 'name'"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
				if (data.in === void 0) {
					const err3 = {
						instancePath,
						schemaPath: "#/$defs/security-scheme/$defs/type-apikey/then/required",
						keyword: "required",
						params: { missingProperty: "in" },
						message: "must have required property 'in'"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
				if (data.name !== void 0) {
					if (typeof data.name !== "string") {
						const err4 = {
							instancePath: instancePath + "/name",
							schemaPath: "#/$defs/security-scheme/$defs/type-apikey/then/properties/name/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err4];
						else vErrors.push(err4);
						errors++;
					}
				}
				if (data.in !== void 0) {
					let data2 = data.in;
					if (!(data2 === "query" || data2 === "header" || data2 === "cookie")) {
						const err5 = {
							instancePath: instancePath + "/in",
							schemaPath: "#/$defs/security-scheme/$defs/type-apikey/then/properties/in/enum",
							keyword: "enum",
							params: { allowedValues: schema102.then.properties.in.enum },
							message: "must be equal to one of the allowed values"
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
				}
			}
			var _valid0 = _errs8 === errors;
			valid4 = _valid0;
			if (valid4) {
				var props1 = {};
				props1.name = true;
				props1.in = true;
				props1.type = true;
			}
		}
		if (!valid4) {
			const err6 = {
				instancePath,
				schemaPath: "#/$defs/security-scheme/$defs/type-apikey/if",
				keyword: "if",
				params: { failingKeyword: "then" },
				message: "must match \"then\" schema"
			};
			if (vErrors === null) vErrors = [err6];
			else vErrors.push(err6);
			errors++;
		}
		if (props0 !== true && props1 !== void 0) {
			if (props1 === true) props0 = true;
			else {
				props0 = props0 || {};
				Object.assign(props0, props1);
			}
		}
		const _errs14 = errors;
		let valid8 = true;
		const _errs15 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.type === void 0 && "type") {
				const err7 = {};
				if (vErrors === null) vErrors = [err7];
				else vErrors.push(err7);
				errors++;
			} else if (data.type !== void 0) {
				if ("http" !== data.type) {
					const err8 = {};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
			}
		}
		var _valid1 = _errs15 === errors;
		errors = _errs14;
		if (vErrors !== null) {
			if (_errs14) vErrors.length = _errs14;
			else vErrors = null;
		}
		if (_valid1) {
			const _errs17 = errors;
			if (data && typeof data == "object" && !Array.isArray(data)) {
				if (data.scheme === void 0) {
					const err9 = {
						instancePath,
						schemaPath: "#/$defs/security-scheme/$defs/type-http/then/required",
						keyword: "required",
						params: { missingProperty: "scheme" },
						message: "must have required property 'scheme'"
					};
					if (vErrors === null) vErrors = [err9];
					else vErrors.push(err9);
					errors++;
				}
				if (data.scheme !== void 0) {
					if (typeof data.scheme !== "string") {
						const err10 = {
							instancePath: instancePath + "/scheme",
							schemaPath: "#/$defs/security-scheme/$defs/type-http/then/properties/scheme/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err10];
						else vErrors.push(err10);
						errors++;
					}
				}
			}
			var _valid1 = _errs17 === errors;
			valid8 = _valid1;
			if (valid8) {
				var props2 = {};
				props2.scheme = true;
				props2.type = true;
			}
		}
		if (!valid8) {
			const err11 = {
				instancePath,
				schemaPath: "#/$defs/security-scheme/$defs/type-http/if",
				keyword: "if",
				params: { failingKeyword: "then" },
				message: "must match \"then\" schema"
			};
			if (vErrors === null) vErrors = [err11];
			else vErrors.push(err11);
			errors++;
		}
		if (props0 !== true && props2 !== void 0) {
			if (props2 === true) props0 = true;
			else {
				props0 = props0 || {};
				Object.assign(props0, props2);
			}
		}
		const _errs22 = errors;
		let valid12 = true;
		const _errs23 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.type === void 0 && "type" || data.scheme === void 0 && "scheme") {
				const err12 = {};
				if (vErrors === null) vErrors = [err12];
				else vErrors.push(err12);
				errors++;
			} else {
				if (data.type !== void 0) {
					const _errs24 = errors;
					if ("http" !== data.type) {
						const err13 = {};
						if (vErrors === null) vErrors = [err13];
						else vErrors.push(err13);
						errors++;
					}
					var valid13 = _errs24 === errors;
				} else var valid13 = true;
				if (valid13) {
					if (data.scheme !== void 0) {
						const _errs25 = errors;
						if ("bearer" !== data.scheme) {
							const err14 = {};
							if (vErrors === null) vErrors = [err14];
							else vErrors.push(err14);
							errors++;
						}
						var valid13 = _errs25 === errors;
					} else var valid13 = true;
				}
			}
		}
		var _valid2 = _errs23 === errors;
		errors = _errs22;
		if (vErrors !== null) {
			if (_errs22) vErrors.length = _errs22;
			else vErrors = null;
		}
		if (_valid2) {
			const _errs26 = errors;
			if (data && typeof data == "object" && !Array.isArray(data)) {
				if (data.scheme === void 0) {
					const err15 = {
						instancePath,
						schemaPath: "#/$defs/security-scheme/$defs/type-http-bearer/then/required",
						keyword: "required",
						params: { missingProperty: "scheme" },
						message: "must have required property 'scheme'"
					};
					if (vErrors === null) vErrors = [err15];
					else vErrors.push(err15);
					errors++;
				}
				if (data.bearerFormat !== void 0) {
					if (typeof data.bearerFormat !== "string") {
						const err16 = {
							instancePath: instancePath + "/bearerFormat",
							schemaPath: "#/$defs/security-scheme/$defs/type-http-bearer/then/properties/bearerFormat/type",
							keyword: "type",
							params: { type: "string" },
							message: "must be string"
						};
						if (vErrors === null) vErrors = [err16];
						else vErrors.push(err16);
						errors++;
					}
				}
			}
			var _valid2 = _errs26 === errors;
			valid12 = _valid2;
			if (valid12) {
				var props3 = {};
				props3.bearerFormat = true;
				props3.type = true;
				props3.scheme = true;
			}
		}
		if (!valid12) {
			const err17 = {
				instancePath,
				schemaPath: "#/$defs/security-scheme/$defs/type-http-bearer/if",
				keyword: "if",
				params: { failingKeyword: "then" },
				message: "must match \"then\" schema"
			};
			if (vErrors === null) vErrors = [err17];
			else vErrors.push(err17);
			errors++;
		}
		if (props0 !== true && props3 !== void 0) {
			if (props3 === true) props0 = true;
			else {
				props0 = props0 || {};
				Object.assign(props0, props3);
			}
		}
		if (!validate108(data, {
			instancePath,
			parentData,
			parentDataProperty,
			rootData,
			dynamicAnchors
		})) {
			vErrors = vErrors === null ? validate108.errors : vErrors.concat(validate108.errors);
			errors = vErrors.length;
		} else var props4 = validate108.evaluated.props;
		if (props0 !== true && props4 !== void 0) {
			if (props4 === true) props0 = true;
			else {
				props0 = props0 || {};
				Object.assign(props0, props4);
			}
		}
		if (!validate120(data, {
			instancePath,
			parentData,
			parentDataProperty,
			rootData,
			dynamicAnchors
		})) {
			vErrors = vErrors === null ? validate120.errors : vErrors.concat(validate120.errors);
			errors = vErrors.length;
		} else var props5 = validate120.evaluated.props;
		if (props0 !== true && props5 !== void 0) {
			if (props5 === true) props0 = true;
			else {
				props0 = props0 || {};
				Object.assign(props0, props5);
			}
		}
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.type === void 0) {
				const err18 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "type" },
					message: "must have required property 'type'"
				};
				if (vErrors === null) vErrors = [err18];
				else vErrors.push(err18);
				errors++;
			}
			if (props0 !== true) {
				props0 = props0 || {};
				props0.type = true;
				props0.description = true;
			}
			if (data.type !== void 0) {
				let data8 = data.type;
				if (!(data8 === "apiKey" || data8 === "http" || data8 === "mutualTLS" || data8 === "oauth2" || data8 === "openIdConnect")) {
					const err19 = {
						instancePath: instancePath + "/type",
						schemaPath: "#/properties/type/enum",
						keyword: "enum",
						params: { allowedValues: schema100.properties.type.enum },
						message: "must be equal to one of the allowed values"
					};
					if (vErrors === null) vErrors = [err19];
					else vErrors.push(err19);
					errors++;
				}
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err20 = {
						instancePath: instancePath + "/description",
						schemaPath: "#/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err20];
					else vErrors.push(err20);
					errors++;
				}
			}
			if (props0 !== true) {
				for (const key1 in data) if (!props0 || !props0[key1]) {
					const err21 = {
						instancePath,
						schemaPath: "#/unevaluatedProperties",
						keyword: "unevaluatedProperties",
						params: { unevaluatedProperty: key1 },
						message: "must NOT have unevaluated properties"
					};
					if (vErrors === null) vErrors = [err21];
					else vErrors.push(err21);
					errors++;
				}
			}
		} else {
			const err22 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err22];
			else vErrors.push(err22);
			errors++;
		}
		validate107.errors = vErrors;
		return errors === 0;
	}
	validate107.evaluated = {
		"props": true,
		"dynamicProps": false,
		"dynamicItems": false
	};
	function validate105(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate105.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		const _errs0 = errors;
		let valid0 = true;
		const _errs1 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.$ref === void 0 && "$ref") {
				const err0 = {};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
		}
		var _valid0 = _errs1 === errors;
		errors = _errs0;
		if (vErrors !== null) {
			if (_errs0) vErrors.length = _errs0;
			else vErrors = null;
		}
		let ifClause0;
		if (_valid0) {
			const _errs2 = errors;
			if (!validate35(data, {
				instancePath,
				parentData,
				parentDataProperty,
				rootData,
				dynamicAnchors
			})) {
				vErrors = vErrors === null ? validate35.errors : vErrors.concat(validate35.errors);
				errors = vErrors.length;
			}
			var _valid0 = _errs2 === errors;
			valid0 = _valid0;
			if (valid0) var props0 = true;
			ifClause0 = "then";
		} else {
			const _errs3 = errors;
			if (!validate107(data, {
				instancePath,
				parentData,
				parentDataProperty,
				rootData,
				dynamicAnchors
			})) {
				vErrors = vErrors === null ? validate107.errors : vErrors.concat(validate107.errors);
				errors = vErrors.length;
			}
			var _valid0 = _errs3 === errors;
			valid0 = _valid0;
			if (valid0) {
				if (props0 !== true) props0 = true;
			}
			ifClause0 = "else";
		}
		if (!valid0) {
			const err1 = {
				instancePath,
				schemaPath: "#/if",
				keyword: "if",
				params: { failingKeyword: ifClause0 },
				message: "must match \"" + ifClause0 + "\" schema"
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		validate105.errors = vErrors;
		evaluated0.props = props0;
		return errors === 0;
	}
	validate105.evaluated = {
		"dynamicProps": true,
		"dynamicItems": false
	};
	function validate99(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate99.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			var props0 = {};
			for (const key0 in data) if (pattern4.test(key0)) props0[key0] = true;
		}
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (props0 !== true) {
				props0 = props0 || {};
				props0.schemas = true;
				props0.responses = true;
				props0.parameters = true;
				props0.examples = true;
				props0.requestBodies = true;
				props0.headers = true;
				props0.securitySchemes = true;
				props0.links = true;
				props0.callbacks = true;
				props0.pathItems = true;
			}
			if (data.schemas !== void 0) {
				let data0 = data.schemas;
				if (data0 && typeof data0 == "object" && !Array.isArray(data0)) for (const key1 in data0) {
					let data1 = data0[key1];
					if (!(data1 && typeof data1 == "object" && !Array.isArray(data1)) && typeof data1 !== "boolean") {
						const err0 = {
							instancePath: instancePath + "/schemas/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/properties/schemas/additionalProperties/type",
							keyword: "type",
							params: { type: schema97.properties.schemas.additionalProperties.type },
							message: "must be object,boolean"
						};
						if (vErrors === null) vErrors = [err0];
						else vErrors.push(err0);
						errors++;
					}
				}
				else {
					const err1 = {
						instancePath: instancePath + "/schemas",
						schemaPath: "#/properties/schemas/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
			}
			if (data.responses !== void 0) {
				let data2 = data.responses;
				if (data2 && typeof data2 == "object" && !Array.isArray(data2)) {
					for (const key2 in data2) if (!validate71(data2[key2], {
						instancePath: instancePath + "/responses/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
						parentData: data2,
						parentDataProperty: key2,
						rootData,
						dynamicAnchors
					})) {
						vErrors = vErrors === null ? validate71.errors : vErrors.concat(validate71.errors);
						errors = vErrors.length;
					}
				} else {
					const err2 = {
						instancePath: instancePath + "/responses",
						schemaPath: "#/properties/responses/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.parameters !== void 0) {
				let data4 = data.parameters;
				if (data4 && typeof data4 == "object" && !Array.isArray(data4)) {
					for (const key3 in data4) if (!validate34(data4[key3], {
						instancePath: instancePath + "/parameters/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),
						parentData: data4,
						parentDataProperty: key3,
						rootData,
						dynamicAnchors
					})) {
						vErrors = vErrors === null ? validate34.errors : vErrors.concat(validate34.errors);
						errors = vErrors.length;
					}
				} else {
					const err3 = {
						instancePath: instancePath + "/parameters",
						schemaPath: "#/properties/parameters/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
			if (data.examples !== void 0) {
				let data6 = data.examples;
				if (data6 && typeof data6 == "object" && !Array.isArray(data6)) {
					for (const key4 in data6) if (!validate41(data6[key4], {
						instancePath: instancePath + "/examples/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),
						parentData: data6,
						parentDataProperty: key4,
						rootData,
						dynamicAnchors
					})) {
						vErrors = vErrors === null ? validate41.errors : vErrors.concat(validate41.errors);
						errors = vErrors.length;
					}
				} else {
					const err4 = {
						instancePath: instancePath + "/examples",
						schemaPath: "#/properties/examples/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			if (data.requestBodies !== void 0) {
				let data8 = data.requestBodies;
				if (data8 && typeof data8 == "object" && !Array.isArray(data8)) {
					for (const key5 in data8) if (!validate64(data8[key5], {
						instancePath: instancePath + "/requestBodies/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),
						parentData: data8,
						parentDataProperty: key5,
						rootData,
						dynamicAnchors
					})) {
						vErrors = vErrors === null ? validate64.errors : vErrors.concat(validate64.errors);
						errors = vErrors.length;
					}
				} else {
					const err5 = {
						instancePath: instancePath + "/requestBodies",
						schemaPath: "#/properties/requestBodies/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
			}
			if (data.headers !== void 0) {
				let data10 = data.headers;
				if (data10 && typeof data10 == "object" && !Array.isArray(data10)) {
					for (const key6 in data10) if (!validate48(data10[key6], {
						instancePath: instancePath + "/headers/" + key6.replace(/~/g, "~0").replace(/\//g, "~1"),
						parentData: data10,
						parentDataProperty: key6,
						rootData,
						dynamicAnchors
					})) {
						vErrors = vErrors === null ? validate48.errors : vErrors.concat(validate48.errors);
						errors = vErrors.length;
					}
				} else {
					const err6 = {
						instancePath: instancePath + "/headers",
						schemaPath: "#/properties/headers/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err6];
					else vErrors.push(err6);
					errors++;
				}
			}
			if (data.securitySchemes !== void 0) {
				let data12 = data.securitySchemes;
				if (data12 && typeof data12 == "object" && !Array.isArray(data12)) {
					for (const key7 in data12) if (!validate105(data12[key7], {
						instancePath: instancePath + "/securitySchemes/" + key7.replace(/~/g, "~0").replace(/\//g, "~1"),
						parentData: data12,
						parentDataProperty: key7,
						rootData,
						dynamicAnchors
					})) {
						vErrors = vErrors === null ? validate105.errors : vErrors.concat(validate105.errors);
						errors = vErrors.length;
					}
				} else {
					const err7 = {
						instancePath: instancePath + "/securitySchemes",
						schemaPath: "#/properties/securitySchemes/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
			if (data.links !== void 0) {
				let data14 = data.links;
				if (data14 && typeof data14 == "object" && !Array.isArray(data14)) {
					for (const key8 in data14) if (!validate76(data14[key8], {
						instancePath: instancePath + "/links/" + key8.replace(/~/g, "~0").replace(/\//g, "~1"),
						parentData: data14,
						parentDataProperty: key8,
						rootData,
						dynamicAnchors
					})) {
						vErrors = vErrors === null ? validate76.errors : vErrors.concat(validate76.errors);
						errors = vErrors.length;
					}
				} else {
					const err8 = {
						instancePath: instancePath + "/links",
						schemaPath: "#/properties/links/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
			}
			if (data.callbacks !== void 0) {
				let data16 = data.callbacks;
				if (data16 && typeof data16 == "object" && !Array.isArray(data16)) {
					for (const key9 in data16) if (!validate86(data16[key9], {
						instancePath: instancePath + "/callbacks/" + key9.replace(/~/g, "~0").replace(/\//g, "~1"),
						parentData: data16,
						parentDataProperty: key9,
						rootData,
						dynamicAnchors
					})) {
						vErrors = vErrors === null ? validate86.errors : vErrors.concat(validate86.errors);
						errors = vErrors.length;
					}
				} else {
					const err9 = {
						instancePath: instancePath + "/callbacks",
						schemaPath: "#/properties/callbacks/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err9];
					else vErrors.push(err9);
					errors++;
				}
			}
			if (data.pathItems !== void 0) {
				let data18 = data.pathItems;
				if (data18 && typeof data18 == "object" && !Array.isArray(data18)) {
					for (const key10 in data18) if (!validate89(data18[key10], {
						instancePath: instancePath + "/pathItems/" + key10.replace(/~/g, "~0").replace(/\//g, "~1"),
						parentData: data18,
						parentDataProperty: key10,
						rootData,
						dynamicAnchors
					})) {
						vErrors = vErrors === null ? validate89.errors : vErrors.concat(validate89.errors);
						errors = vErrors.length;
					}
				} else {
					const err10 = {
						instancePath: instancePath + "/pathItems",
						schemaPath: "#/properties/pathItems/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
			}
			for (const key11 in data) if (pattern35.test(key11)) {
				let data20 = data[key11];
				if (data20 && typeof data20 == "object" && !Array.isArray(data20)) for (const key12 in data20) {
					const _errs45 = errors;
					if (typeof key12 === "string") {
						if (!pattern36.test(key12)) {
							const err11 = {
								instancePath: instancePath + "/" + key11.replace(/~/g, "~0").replace(/\//g, "~1"),
								schemaPath: "#/patternProperties/%5E(schemas%7Cresponses%7Cparameters%7Cexamples%7CrequestBodies%7Cheaders%7CsecuritySchemes%7Clinks%7Ccallbacks%7CpathItems)%24/propertyNames/pattern",
								keyword: "pattern",
								params: { pattern: "^[a-zA-Z0-9._-]+$" },
								message: "must match pattern \"^[a-zA-Z0-9._-]+$\"",
								propertyName: key12
							};
							if (vErrors === null) vErrors = [err11];
							else vErrors.push(err11);
							errors++;
						}
					}
					if (!(_errs45 === errors)) {
						const err12 = {
							instancePath: instancePath + "/" + key11.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/patternProperties/%5E(schemas%7Cresponses%7Cparameters%7Cexamples%7CrequestBodies%7Cheaders%7CsecuritySchemes%7Clinks%7Ccallbacks%7CpathItems)%24/propertyNames",
							keyword: "propertyNames",
							params: { propertyName: key12 },
							message: "property name must be valid"
						};
						if (vErrors === null) vErrors = [err12];
						else vErrors.push(err12);
						errors++;
					}
				}
				props0[key11] = true;
			}
			if (props0 !== true) {
				for (const key13 in data) if (!props0 || !props0[key13]) {
					const err13 = {
						instancePath,
						schemaPath: "#/unevaluatedProperties",
						keyword: "unevaluatedProperties",
						params: { unevaluatedProperty: key13 },
						message: "must NOT have unevaluated properties"
					};
					if (vErrors === null) vErrors = [err13];
					else vErrors.push(err13);
					errors++;
				}
			}
		} else {
			const err14 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err14];
			else vErrors.push(err14);
			errors++;
		}
		validate99.errors = vErrors;
		return errors === 0;
	}
	validate99.evaluated = {
		"props": true,
		"dynamicProps": false,
		"dynamicItems": false
	};
	function validate128(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate128.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			var props0 = {};
			for (const key0 in data) if (pattern4.test(key0)) props0[key0] = true;
		}
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.name === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "name" },
					message: "must have required property 'name'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (props0 !== true) {
				props0 = props0 || {};
				props0.name = true;
				props0.description = true;
				props0.externalDocs = true;
			}
			if (data.name !== void 0) {
				if (typeof data.name !== "string") {
					const err1 = {
						instancePath: instancePath + "/name",
						schemaPath: "#/properties/name/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
			}
			if (data.description !== void 0) {
				if (typeof data.description !== "string") {
					const err2 = {
						instancePath: instancePath + "/description",
						schemaPath: "#/properties/description/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			}
			if (data.externalDocs !== void 0) {
				if (!validate61(data.externalDocs, {
					instancePath: instancePath + "/externalDocs",
					parentData: data,
					parentDataProperty: "externalDocs",
					rootData,
					dynamicAnchors
				})) {
					vErrors = vErrors === null ? validate61.errors : vErrors.concat(validate61.errors);
					errors = vErrors.length;
				}
			}
			if (props0 !== true) {
				for (const key1 in data) if (!props0 || !props0[key1]) {
					const err3 = {
						instancePath,
						schemaPath: "#/unevaluatedProperties",
						keyword: "unevaluatedProperties",
						params: { unevaluatedProperty: key1 },
						message: "must NOT have unevaluated properties"
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
			}
		} else {
			const err4 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err4];
			else vErrors.push(err4);
			errors++;
		}
		validate128.errors = vErrors;
		return errors === 0;
	}
	validate128.evaluated = {
		"props": true,
		"dynamicProps": false,
		"dynamicItems": false
	};
	function validate20(data, { instancePath = "", parentData, parentDataProperty, rootData = data, dynamicAnchors = {} } = {}) {
		let vErrors = null;
		let errors = 0;
		const evaluated0 = validate20.evaluated;
		if (evaluated0.dynamicProps) evaluated0.props = void 0;
		if (evaluated0.dynamicItems) evaluated0.items = void 0;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			var props0 = {};
			for (const key0 in data) if (pattern4.test(key0)) props0[key0] = true;
		}
		const _errs2 = errors;
		let valid2 = false;
		const _errs3 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.paths === void 0) {
				const err0 = {
					instancePath,
					schemaPath: "#/anyOf/0/required",
					keyword: "required",
					params: { missingProperty: "paths" },
					message: "must have required property 'paths'"
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
		}
		var _valid0 = _errs3 === errors;
		valid2 = valid2 || _valid0;
		const _errs4 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.components === void 0) {
				const err1 = {
					instancePath,
					schemaPath: "#/anyOf/1/required",
					keyword: "required",
					params: { missingProperty: "components" },
					message: "must have required property 'components'"
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
		}
		var _valid0 = _errs4 === errors;
		valid2 = valid2 || _valid0;
		const _errs5 = errors;
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.webhooks === void 0) {
				const err2 = {
					instancePath,
					schemaPath: "#/anyOf/2/required",
					keyword: "required",
					params: { missingProperty: "webhooks" },
					message: "must have required property 'webhooks'"
				};
				if (vErrors === null) vErrors = [err2];
				else vErrors.push(err2);
				errors++;
			}
		}
		var _valid0 = _errs5 === errors;
		valid2 = valid2 || _valid0;
		if (!valid2) {
			const err3 = {
				instancePath,
				schemaPath: "#/anyOf",
				keyword: "anyOf",
				params: {},
				message: "must match a schema in anyOf"
			};
			if (vErrors === null) vErrors = [err3];
			else vErrors.push(err3);
			errors++;
		} else {
			errors = _errs2;
			if (vErrors !== null) {
				if (_errs2) vErrors.length = _errs2;
				else vErrors = null;
			}
		}
		if (data && typeof data == "object" && !Array.isArray(data)) {
			if (data.openapi === void 0) {
				const err4 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "openapi" },
					message: "must have required property 'openapi'"
				};
				if (vErrors === null) vErrors = [err4];
				else vErrors.push(err4);
				errors++;
			}
			if (data.info === void 0) {
				const err5 = {
					instancePath,
					schemaPath: "#/required",
					keyword: "required",
					params: { missingProperty: "info" },
					message: "must have required property 'info'"
				};
				if (vErrors === null) vErrors = [err5];
				else vErrors.push(err5);
				errors++;
			}
			if (props0 !== true) {
				props0 = props0 || {};
				props0.openapi = true;
				props0.info = true;
				props0.jsonSchemaDialect = true;
				props0.servers = true;
				props0.paths = true;
				props0.webhooks = true;
				props0.components = true;
				props0.security = true;
				props0.tags = true;
				props0.externalDocs = true;
			}
			if (data.openapi !== void 0) {
				let data0 = data.openapi;
				if (typeof data0 === "string") {
					if (!pattern5.test(data0)) {
						const err6 = {
							instancePath: instancePath + "/openapi",
							schemaPath: "#/properties/openapi/pattern",
							keyword: "pattern",
							params: { pattern: "^3\\.1\\.\\d+(-.+)?$" },
							message: "must match pattern \"^3\\.1\\.\\d+(-.+)?$\""
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
				} else {
					const err7 = {
						instancePath: instancePath + "/openapi",
						schemaPath: "#/properties/openapi/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
			if (data.info !== void 0) {
				if (!validate21(data.info, {
					instancePath: instancePath + "/info",
					parentData: data,
					parentDataProperty: "info",
					rootData,
					dynamicAnchors
				})) {
					vErrors = vErrors === null ? validate21.errors : vErrors.concat(validate21.errors);
					errors = vErrors.length;
				}
			}
			if (data.jsonSchemaDialect !== void 0) {
				if (!(typeof data.jsonSchemaDialect === "string")) {
					const err8 = {
						instancePath: instancePath + "/jsonSchemaDialect",
						schemaPath: "#/$defs/uri/type",
						keyword: "type",
						params: { type: "string" },
						message: "must be string"
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
			}
			if (data.servers !== void 0) {
				let data3 = data.servers;
				if (Array.isArray(data3)) {
					const len0 = data3.length;
					for (let i0 = 0; i0 < len0; i0++) if (!validate27(data3[i0], {
						instancePath: instancePath + "/servers/" + i0,
						parentData: data3,
						parentDataProperty: i0,
						rootData,
						dynamicAnchors
					})) {
						vErrors = vErrors === null ? validate27.errors : vErrors.concat(validate27.errors);
						errors = vErrors.length;
					}
				} else {
					const err9 = {
						instancePath: instancePath + "/servers",
						schemaPath: "#/properties/servers/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err9];
					else vErrors.push(err9);
					errors++;
				}
			}
			if (data.paths !== void 0) {
				if (!validate31(data.paths, {
					instancePath: instancePath + "/paths",
					parentData: data,
					parentDataProperty: "paths",
					rootData,
					dynamicAnchors
				})) {
					vErrors = vErrors === null ? validate31.errors : vErrors.concat(validate31.errors);
					errors = vErrors.length;
				}
			}
			if (data.webhooks !== void 0) {
				let data6 = data.webhooks;
				if (data6 && typeof data6 == "object" && !Array.isArray(data6)) {
					for (const key1 in data6) if (!validate89(data6[key1], {
						instancePath: instancePath + "/webhooks/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
						parentData: data6,
						parentDataProperty: key1,
						rootData,
						dynamicAnchors
					})) {
						vErrors = vErrors === null ? validate89.errors : vErrors.concat(validate89.errors);
						errors = vErrors.length;
					}
				} else {
					const err10 = {
						instancePath: instancePath + "/webhooks",
						schemaPath: "#/properties/webhooks/type",
						keyword: "type",
						params: { type: "object" },
						message: "must be object"
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
			}
			if (data.components !== void 0) {
				if (!validate99(data.components, {
					instancePath: instancePath + "/components",
					parentData: data,
					parentDataProperty: "components",
					rootData,
					dynamicAnchors
				})) {
					vErrors = vErrors === null ? validate99.errors : vErrors.concat(validate99.errors);
					errors = vErrors.length;
				}
			}
			if (data.security !== void 0) {
				let data9 = data.security;
				if (Array.isArray(data9)) {
					const len1 = data9.length;
					for (let i1 = 0; i1 < len1; i1++) {
						let data10 = data9[i1];
						if (data10 && typeof data10 == "object" && !Array.isArray(data10)) for (const key2 in data10) {
							let data11 = data10[key2];
							if (Array.isArray(data11)) {
								const len2 = data11.length;
								for (let i2 = 0; i2 < len2; i2++) if (typeof data11[i2] !== "string") {
									const err11 = {
										instancePath: instancePath + "/security/" + i1 + "/" + key2.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2,
										schemaPath: "#/$defs/security-requirement/additionalProperties/items/type",
										keyword: "type",
										params: { type: "string" },
										message: "must be string"
									};
									if (vErrors === null) vErrors = [err11];
									else vErrors.push(err11);
									errors++;
								}
							} else {
								const err12 = {
									instancePath: instancePath + "/security/" + i1 + "/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
									schemaPath: "#/$defs/security-requirement/additionalProperties/type",
									keyword: "type",
									params: { type: "array" },
									message: "must be array"
								};
								if (vErrors === null) vErrors = [err12];
								else vErrors.push(err12);
								errors++;
							}
						}
						else {
							const err13 = {
								instancePath: instancePath + "/security/" + i1,
								schemaPath: "#/$defs/security-requirement/type",
								keyword: "type",
								params: { type: "object" },
								message: "must be object"
							};
							if (vErrors === null) vErrors = [err13];
							else vErrors.push(err13);
							errors++;
						}
					}
				} else {
					const err14 = {
						instancePath: instancePath + "/security",
						schemaPath: "#/properties/security/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err14];
					else vErrors.push(err14);
					errors++;
				}
			}
			if (data.tags !== void 0) {
				let data13 = data.tags;
				if (Array.isArray(data13)) {
					const len3 = data13.length;
					for (let i3 = 0; i3 < len3; i3++) if (!validate128(data13[i3], {
						instancePath: instancePath + "/tags/" + i3,
						parentData: data13,
						parentDataProperty: i3,
						rootData,
						dynamicAnchors
					})) {
						vErrors = vErrors === null ? validate128.errors : vErrors.concat(validate128.errors);
						errors = vErrors.length;
					}
				} else {
					const err15 = {
						instancePath: instancePath + "/tags",
						schemaPath: "#/properties/tags/type",
						keyword: "type",
						params: { type: "array" },
						message: "must be array"
					};
					if (vErrors === null) vErrors = [err15];
					else vErrors.push(err15);
					errors++;
				}
			}
			if (data.externalDocs !== void 0) {
				if (!validate61(data.externalDocs, {
					instancePath: instancePath + "/externalDocs",
					parentData: data,
					parentDataProperty: "externalDocs",
					rootData,
					dynamicAnchors
				})) {
					vErrors = vErrors === null ? validate61.errors : vErrors.concat(validate61.errors);
					errors = vErrors.length;
				}
			}
			if (props0 !== true) {
				for (const key3 in data) if (!props0 || !props0[key3]) {
					const err16 = {
						instancePath,
						schemaPath: "#/unevaluatedProperties",
						keyword: "unevaluatedProperties",
						params: { unevaluatedProperty: key3 },
						message: "must NOT have unevaluated properties"
					};
					if (vErrors === null) vErrors = [err16];
					else vErrors.push(err16);
					errors++;
				}
			}
		} else {
			const err17 = {
				instancePath,
				schemaPath: "#/type",
				keyword: "type",
				params: { type: "object" },
				message: "must be object"
			};
			if (vErrors === null) vErrors = [err17];
			else vErrors.push(err17);
			errors++;
		}
		validate20.errors = vErrors;
		return errors === 0;
	}
	validate20.evaluated = {
		"props": true,
		"dynamicProps": false,
		"dynamicItems": false
	};
}));
// node_modules/@apidevtools/swagger-parser/lib/validators/schema.js-ajv.cjs
var require_schema_js_ajv = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	var loaders = {
		"http://swagger.io/v2/schema.json#": () => require_schema_js_http_swagger_io_v2_schema_json_(),
		"https://spec.openapis.org/oas/3.0/schema/2019-04-02": () => require_schema_js_https_spec_openapis_org_oas_3_0_schema_2019_04_02(),
		"https://spec.openapis.org/oas/3.1/schema/2021-04-15": () => require_schema_js_https_spec_openapis_org_oas_3_1_schema_2021_04_15()
	};
	module.exports = class {
		validate(schema, api) {
			const validate = loaders[schema.id ?? schema.$id]();
			const isValid = validate(api);
			this.errors = validate.errors;
			return isValid;
		}
	};
}));
// node_modules/@apidevtools/openapi-schemas/schemas/v1.2/apiDeclaration.json
var require_apiDeclaration = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	module.exports = {
		"id": "https://raw.githubusercontent.com/OAI/OpenAPI-Specification/master/schemas/v1.2/apiDeclaration.json#",
		"$schema": "http://json-schema.org/draft-04/schema#",
		"type": "object",
		"required": [
			"swaggerVersion",
			"basePath",
			"apis"
		],
		"properties": {
			"swaggerVersion": { "enum": ["1.2"] },
			"apiVersion": { "type": "string" },
			"basePath": {
				"type": "string",
				"format": "uri",
				"pattern": "^https?://"
			},
			"resourcePath": {
				"type": "string",
				"format": "uri",
				"pattern": "^/"
			},
			"apis": {
				"type": "array",
				"items": { "$ref": "#/definitions/apiObject" }
			},
			"models": {
				"type": "object",
				"additionalProperties": { "$ref": "modelsObject.json#" }
			},
			"produces": { "$ref": "#/definitions/mimeTypeArray" },
			"consumes": { "$ref": "#/definitions/mimeTypeArray" },
			"authorizations": { "$ref": "authorizationObject.json#" }
		},
		"additionalProperties": false,
		"definitions": {
			"apiObject": {
				"type": "object",
				"required": ["path", "operations"],
				"properties": {
					"path": {
						"type": "string",
						"format": "uri-template",
						"pattern": "^/"
					},
					"description": { "type": "string" },
					"operations": {
						"type": "array",
						"items": { "$ref": "operationObject.json#" }
					}
				},
				"additionalProperties": false
			},
			"mimeTypeArray": {
				"type": "array",
				"items": {
					"type": "string",
					"format": "mime-type"
				},
				"uniqueItems": true
			}
		}
	};
}));
// node_modules/@apidevtools/openapi-schemas/schemas/v2.0/schema.json
var require_schema$3 = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	module.exports = {
		"title": "A JSON Schema for Swagger 2.0 API.",
		"id": "http://swagger.io/v2/schema.json#",
		"$schema": "http://json-schema.org/draft-04/schema#",
		"type": "object",
		"required": [
			"swagger",
			"info",
			"paths"
		],
		"additionalProperties": false,
		"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } },
		"properties": {
			"swagger": {
				"type": "string",
				"enum": ["2.0"],
				"description": "The Swagger version of this document."
			},
			"info": { "$ref": "#/definitions/info" },
			"host": {
				"type": "string",
				"pattern": "^[^{}/ :\\\\]+(?::\\d+)?$",
				"description": "The host (name or ip) of the API. Example: 'swagger.io'"
			},
			"basePath": {
				"type": "string",
				"pattern": "^/",
				"description": "The base path to the API. Example: '/api'."
			},
			"schemes": { "$ref": "#/definitions/schemesList" },
			"consumes": {
				"description": "A list of MIME types accepted by the API.",
				"allOf": [{ "$ref": "#/definitions/mediaTypeList" }]
			},
			"produces": {
				"description": "A list of MIME types the API can produce.",
				"allOf": [{ "$ref": "#/definitions/mediaTypeList" }]
			},
			"paths": { "$ref": "#/definitions/paths" },
			"definitions": { "$ref": "#/definitions/definitions" },
			"parameters": { "$ref": "#/definitions/parameterDefinitions" },
			"responses": { "$ref": "#/definitions/responseDefinitions" },
			"security": { "$ref": "#/definitions/security" },
			"securityDefinitions": { "$ref": "#/definitions/securityDefinitions" },
			"tags": {
				"type": "array",
				"items": { "$ref": "#/definitions/tag" },
				"uniqueItems": true
			},
			"externalDocs": { "$ref": "#/definitions/externalDocs" }
		},
		"definitions": {
			"info": {
				"type": "object",
				"description": "General information about the API.",
				"required": ["version", "title"],
				"additionalProperties": false,
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } },
				"properties": {
					"title": {
						"type": "string",
						"description": "A unique and precise title of the API."
					},
					"version": {
						"type": "string",
						"description": "A semantic version number of the API."
					},
					"description": {
						"type": "string",
						"description": "A longer description of the API. Should be different from the title.  GitHub Flavored Markdown is allowed."
					},
					"termsOfService": {
						"type": "string",
						"description": "The terms of service for the API."
					},
					"contact": { "$ref": "#/definitions/contact" },
					"license": { "$ref": "#/definitions/license" }
				}
			},
			"contact": {
				"type": "object",
				"description": "Contact information for the owners of the API.",
				"additionalProperties": false,
				"properties": {
					"name": {
						"type": "string",
						"description": "The identifying name of the contact person/organization."
					},
					"url": {
						"type": "string",
						"description": "The URL pointing to the contact information.",
						"format": "uri"
					},
					"email": {
						"type": "string",
						"description": "The email address of the contact person/organization.",
						"format": "email"
					}
				},
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } }
			},
			"license": {
				"type": "object",
				"required": ["name"],
				"additionalProperties": false,
				"properties": {
					"name": {
						"type": "string",
						"description": "The name of the license type. It's encouraged to use an OSI compatible license."
					},
					"url": {
						"type": "string",
						"description": "The URL pointing to the license.",
						"format": "uri"
					}
				},
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } }
			},
			"paths": {
				"type": "object",
				"description": "Relative paths to the individual endpoints. They must be relative to the 'basePath'.",
				"patternProperties": {
					"^x-": { "$ref": "#/definitions/vendorExtension" },
					"^/": { "$ref": "#/definitions/pathItem" }
				},
				"additionalProperties": false
			},
			"definitions": {
				"type": "object",
				"additionalProperties": { "$ref": "#/definitions/schema" },
				"description": "One or more JSON objects describing the schemas being consumed and produced by the API."
			},
			"parameterDefinitions": {
				"type": "object",
				"additionalProperties": { "$ref": "#/definitions/parameter" },
				"description": "One or more JSON representations for parameters"
			},
			"responseDefinitions": {
				"type": "object",
				"additionalProperties": { "$ref": "#/definitions/response" },
				"description": "One or more JSON representations for responses"
			},
			"externalDocs": {
				"type": "object",
				"additionalProperties": false,
				"description": "information about external documentation",
				"required": ["url"],
				"properties": {
					"description": { "type": "string" },
					"url": {
						"type": "string",
						"format": "uri"
					}
				},
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } }
			},
			"examples": {
				"type": "object",
				"additionalProperties": true
			},
			"mimeType": {
				"type": "string",
				"description": "The MIME type of the HTTP message."
			},
			"operation": {
				"type": "object",
				"required": ["responses"],
				"additionalProperties": false,
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } },
				"properties": {
					"tags": {
						"type": "array",
						"items": { "type": "string" },
						"uniqueItems": true
					},
					"summary": {
						"type": "string",
						"description": "A brief summary of the operation."
					},
					"description": {
						"type": "string",
						"description": "A longer description of the operation, GitHub Flavored Markdown is allowed."
					},
					"externalDocs": { "$ref": "#/definitions/externalDocs" },
					"operationId": {
						"type": "string",
						"description": "A unique identifier of the operation."
					},
					"produces": {
						"description": "A list of MIME types the API can produce.",
						"allOf": [{ "$ref": "#/definitions/mediaTypeList" }]
					},
					"consumes": {
						"description": "A list of MIME types the API can consume.",
						"allOf": [{ "$ref": "#/definitions/mediaTypeList" }]
					},
					"parameters": { "$ref": "#/definitions/parametersList" },
					"responses": { "$ref": "#/definitions/responses" },
					"schemes": { "$ref": "#/definitions/schemesList" },
					"deprecated": {
						"type": "boolean",
						"default": false
					},
					"security": { "$ref": "#/definitions/security" }
				}
			},
			"pathItem": {
				"type": "object",
				"additionalProperties": false,
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } },
				"properties": {
					"$ref": { "type": "string" },
					"get": { "$ref": "#/definitions/operation" },
					"put": { "$ref": "#/definitions/operation" },
					"post": { "$ref": "#/definitions/operation" },
					"delete": { "$ref": "#/definitions/operation" },
					"options": { "$ref": "#/definitions/operation" },
					"head": { "$ref": "#/definitions/operation" },
					"patch": { "$ref": "#/definitions/operation" },
					"parameters": { "$ref": "#/definitions/parametersList" }
				}
			},
			"responses": {
				"type": "object",
				"description": "Response objects names can either be any valid HTTP status code or 'default'.",
				"minProperties": 1,
				"additionalProperties": false,
				"patternProperties": {
					"^([0-9]{3})$|^(default)$": { "$ref": "#/definitions/responseValue" },
					"^x-": { "$ref": "#/definitions/vendorExtension" }
				},
				"not": {
					"type": "object",
					"additionalProperties": false,
					"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } }
				}
			},
			"responseValue": { "oneOf": [{ "$ref": "#/definitions/response" }, { "$ref": "#/definitions/jsonReference" }] },
			"response": {
				"type": "object",
				"required": ["description"],
				"properties": {
					"description": { "type": "string" },
					"schema": { "oneOf": [{ "$ref": "#/definitions/schema" }, { "$ref": "#/definitions/fileSchema" }] },
					"headers": { "$ref": "#/definitions/headers" },
					"examples": { "$ref": "#/definitions/examples" }
				},
				"additionalProperties": false,
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } }
			},
			"headers": {
				"type": "object",
				"additionalProperties": { "$ref": "#/definitions/header" }
			},
			"header": {
				"type": "object",
				"additionalProperties": false,
				"required": ["type"],
				"properties": {
					"type": {
						"type": "string",
						"enum": [
							"string",
							"number",
							"integer",
							"boolean",
							"array"
						]
					},
					"format": { "type": "string" },
					"items": { "$ref": "#/definitions/primitivesItems" },
					"collectionFormat": { "$ref": "#/definitions/collectionFormat" },
					"default": { "$ref": "#/definitions/default" },
					"maximum": { "$ref": "#/definitions/maximum" },
					"exclusiveMaximum": { "$ref": "#/definitions/exclusiveMaximum" },
					"minimum": { "$ref": "#/definitions/minimum" },
					"exclusiveMinimum": { "$ref": "#/definitions/exclusiveMinimum" },
					"maxLength": { "$ref": "#/definitions/maxLength" },
					"minLength": { "$ref": "#/definitions/minLength" },
					"pattern": { "$ref": "#/definitions/pattern" },
					"maxItems": { "$ref": "#/definitions/maxItems" },
					"minItems": { "$ref": "#/definitions/minItems" },
					"uniqueItems": { "$ref": "#/definitions/uniqueItems" },
					"enum": { "$ref": "#/definitions/enum" },
					"multipleOf": { "$ref": "#/definitions/multipleOf" },
					"description": { "type": "string" }
				},
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } }
			},
			"vendorExtension": {
				"description": "Any property starting with x- is valid.",
				"additionalProperties": true,
				"additionalItems": true
			},
			"bodyParameter": {
				"type": "object",
				"required": [
					"name",
					"in",
					"schema"
				],
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } },
				"properties": {
					"description": {
						"type": "string",
						"description": "A brief description of the parameter. This could contain examples of use.  GitHub Flavored Markdown is allowed."
					},
					"name": {
						"type": "string",
						"description": "The name of the parameter."
					},
					"in": {
						"type": "string",
						"description": "Determines the location of the parameter.",
						"enum": ["body"]
					},
					"required": {
						"type": "boolean",
						"description": "Determines whether or not this parameter is required or optional.",
						"default": false
					},
					"schema": { "$ref": "#/definitions/schema" }
				},
				"additionalProperties": false
			},
			"headerParameterSubSchema": {
				"additionalProperties": false,
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } },
				"properties": {
					"required": {
						"type": "boolean",
						"description": "Determines whether or not this parameter is required or optional.",
						"default": false
					},
					"in": {
						"type": "string",
						"description": "Determines the location of the parameter.",
						"enum": ["header"]
					},
					"description": {
						"type": "string",
						"description": "A brief description of the parameter. This could contain examples of use.  GitHub Flavored Markdown is allowed."
					},
					"name": {
						"type": "string",
						"description": "The name of the parameter."
					},
					"type": {
						"type": "string",
						"enum": [
							"string",
							"number",
							"boolean",
							"integer",
							"array"
						]
					},
					"format": { "type": "string" },
					"items": { "$ref": "#/definitions/primitivesItems" },
					"collectionFormat": { "$ref": "#/definitions/collectionFormat" },
					"default": { "$ref": "#/definitions/default" },
					"maximum": { "$ref": "#/definitions/maximum" },
					"exclusiveMaximum": { "$ref": "#/definitions/exclusiveMaximum" },
					"minimum": { "$ref": "#/definitions/minimum" },
					"exclusiveMinimum": { "$ref": "#/definitions/exclusiveMinimum" },
					"maxLength": { "$ref": "#/definitions/maxLength" },
					"minLength": { "$ref": "#/definitions/minLength" },
					"pattern": { "$ref": "#/definitions/pattern" },
					"maxItems": { "$ref": "#/definitions/maxItems" },
					"minItems": { "$ref": "#/definitions/minItems" },
					"uniqueItems": { "$ref": "#/definitions/uniqueItems" },
					"enum": { "$ref": "#/definitions/enum" },
					"multipleOf": { "$ref": "#/definitions/multipleOf" }
				}
			},
			"queryParameterSubSchema": {
				"additionalProperties": false,
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } },
				"properties": {
					"required": {
						"type": "boolean",
						"description": "Determines whether or not this parameter is required or optional.",
						"default": false
					},
					"in": {
						"type": "string",
						"description": "Determines the location of the parameter.",
						"enum": ["query"]
					},
					"description": {
						"type": "string",
						"description": "A brief description of the parameter. This could contain examples of use.  GitHub Flavored Markdown is allowed."
					},
					"name": {
						"type": "string",
						"description": "The name of the parameter."
					},
					"allowEmptyValue": {
						"type": "boolean",
						"default": false,
						"description": "allows sending a parameter by name only or with an empty value."
					},
					"type": {
						"type": "string",
						"enum": [
							"string",
							"number",
							"boolean",
							"integer",
							"array"
						]
					},
					"format": { "type": "string" },
					"items": { "$ref": "#/definitions/primitivesItems" },
					"collectionFormat": { "$ref": "#/definitions/collectionFormatWithMulti" },
					"default": { "$ref": "#/definitions/default" },
					"maximum": { "$ref": "#/definitions/maximum" },
					"exclusiveMaximum": { "$ref": "#/definitions/exclusiveMaximum" },
					"minimum": { "$ref": "#/definitions/minimum" },
					"exclusiveMinimum": { "$ref": "#/definitions/exclusiveMinimum" },
					"maxLength": { "$ref": "#/definitions/maxLength" },
					"minLength": { "$ref": "#/definitions/minLength" },
					"pattern": { "$ref": "#/definitions/pattern" },
					"maxItems": { "$ref": "#/definitions/maxItems" },
					"minItems": { "$ref": "#/definitions/minItems" },
					"uniqueItems": { "$ref": "#/definitions/uniqueItems" },
					"enum": { "$ref": "#/definitions/enum" },
					"multipleOf": { "$ref": "#/definitions/multipleOf" }
				}
			},
			"formDataParameterSubSchema": {
				"additionalProperties": false,
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } },
				"properties": {
					"required": {
						"type": "boolean",
						"description": "Determines whether or not this parameter is required or optional.",
						"default": false
					},
					"in": {
						"type": "string",
						"description": "Determines the location of the parameter.",
						"enum": ["formData"]
					},
					"description": {
						"type": "string",
						"description": "A brief description of the parameter. This could contain examples of use.  GitHub Flavored Markdown is allowed."
					},
					"name": {
						"type": "string",
						"description": "The name of the parameter."
					},
					"allowEmptyValue": {
						"type": "boolean",
						"default": false,
						"description": "allows sending a parameter by name only or with an empty value."
					},
					"type": {
						"type": "string",
						"enum": [
							"string",
							"number",
							"boolean",
							"integer",
							"array",
							"file"
						]
					},
					"format": { "type": "string" },
					"items": { "$ref": "#/definitions/primitivesItems" },
					"collectionFormat": { "$ref": "#/definitions/collectionFormatWithMulti" },
					"default": { "$ref": "#/definitions/default" },
					"maximum": { "$ref": "#/definitions/maximum" },
					"exclusiveMaximum": { "$ref": "#/definitions/exclusiveMaximum" },
					"minimum": { "$ref": "#/definitions/minimum" },
					"exclusiveMinimum": { "$ref": "#/definitions/exclusiveMinimum" },
					"maxLength": { "$ref": "#/definitions/maxLength" },
					"minLength": { "$ref": "#/definitions/minLength" },
					"pattern": { "$ref": "#/definitions/pattern" },
					"maxItems": { "$ref": "#/definitions/maxItems" },
					"minItems": { "$ref": "#/definitions/minItems" },
					"uniqueItems": { "$ref": "#/definitions/uniqueItems" },
					"enum": { "$ref": "#/definitions/enum" },
					"multipleOf": { "$ref": "#/definitions/multipleOf" }
				}
			},
			"pathParameterSubSchema": {
				"additionalProperties": false,
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } },
				"required": ["required"],
				"properties": {
					"required": {
						"type": "boolean",
						"enum": [true],
						"description": "Determines whether or not this parameter is required or optional."
					},
					"in": {
						"type": "string",
						"description": "Determines the location of the parameter.",
						"enum": ["path"]
					},
					"description": {
						"type": "string",
						"description": "A brief description of the parameter. This could contain examples of use.  GitHub Flavored Markdown is allowed."
					},
					"name": {
						"type": "string",
						"description": "The name of the parameter."
					},
					"type": {
						"type": "string",
						"enum": [
							"string",
							"number",
							"boolean",
							"integer",
							"array"
						]
					},
					"format": { "type": "string" },
					"items": { "$ref": "#/definitions/primitivesItems" },
					"collectionFormat": { "$ref": "#/definitions/collectionFormat" },
					"default": { "$ref": "#/definitions/default" },
					"maximum": { "$ref": "#/definitions/maximum" },
					"exclusiveMaximum": { "$ref": "#/definitions/exclusiveMaximum" },
					"minimum": { "$ref": "#/definitions/minimum" },
					"exclusiveMinimum": { "$ref": "#/definitions/exclusiveMinimum" },
					"maxLength": { "$ref": "#/definitions/maxLength" },
					"minLength": { "$ref": "#/definitions/minLength" },
					"pattern": { "$ref": "#/definitions/pattern" },
					"maxItems": { "$ref": "#/definitions/maxItems" },
					"minItems": { "$ref": "#/definitions/minItems" },
					"uniqueItems": { "$ref": "#/definitions/uniqueItems" },
					"enum": { "$ref": "#/definitions/enum" },
					"multipleOf": { "$ref": "#/definitions/multipleOf" }
				}
			},
			"nonBodyParameter": {
				"type": "object",
				"required": [
					"name",
					"in",
					"type"
				],
				"oneOf": [
					{ "$ref": "#/definitions/headerParameterSubSchema" },
					{ "$ref": "#/definitions/formDataParameterSubSchema" },
					{ "$ref": "#/definitions/queryParameterSubSchema" },
					{ "$ref": "#/definitions/pathParameterSubSchema" }
				]
			},
			"parameter": { "oneOf": [{ "$ref": "#/definitions/bodyParameter" }, { "$ref": "#/definitions/nonBodyParameter" }] },
			"schema": {
				"type": "object",
				"description": "A deterministic version of a JSON Schema object.",
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } },
				"properties": {
					"$ref": { "type": "string" },
					"format": { "type": "string" },
					"title": { "$ref": "http://json-schema.org/draft-04/schema#/properties/title" },
					"description": { "$ref": "http://json-schema.org/draft-04/schema#/properties/description" },
					"default": { "$ref": "http://json-schema.org/draft-04/schema#/properties/default" },
					"multipleOf": { "$ref": "http://json-schema.org/draft-04/schema#/properties/multipleOf" },
					"maximum": { "$ref": "http://json-schema.org/draft-04/schema#/properties/maximum" },
					"exclusiveMaximum": { "$ref": "http://json-schema.org/draft-04/schema#/properties/exclusiveMaximum" },
					"minimum": { "$ref": "http://json-schema.org/draft-04/schema#/properties/minimum" },
					"exclusiveMinimum": { "$ref": "http://json-schema.org/draft-04/schema#/properties/exclusiveMinimum" },
					"maxLength": { "$ref": "http://json-schema.org/draft-04/schema#/definitions/positiveInteger" },
					"minLength": { "$ref": "http://json-schema.org/draft-04/schema#/definitions/positiveIntegerDefault0" },
					"pattern": { "$ref": "http://json-schema.org/draft-04/schema#/properties/pattern" },
					"maxItems": { "$ref": "http://json-schema.org/draft-04/schema#/definitions/positiveInteger" },
					"minItems": { "$ref": "http://json-schema.org/draft-04/schema#/definitions/positiveIntegerDefault0" },
					"uniqueItems": { "$ref": "http://json-schema.org/draft-04/schema#/properties/uniqueItems" },
					"maxProperties": { "$ref": "http://json-schema.org/draft-04/schema#/definitions/positiveInteger" },
					"minProperties": { "$ref": "http://json-schema.org/draft-04/schema#/definitions/positiveIntegerDefault0" },
					"required": { "$ref": "http://json-schema.org/draft-04/schema#/definitions/stringArray" },
					"enum": { "$ref": "http://json-schema.org/draft-04/schema#/properties/enum" },
					"additionalProperties": {
						"anyOf": [{ "$ref": "#/definitions/schema" }, { "type": "boolean" }],
						"default": {}
					},
					"type": { "$ref": "http://json-schema.org/draft-04/schema#/properties/type" },
					"items": {
						"anyOf": [{ "$ref": "#/definitions/schema" }, {
							"type": "array",
							"minItems": 1,
							"items": { "$ref": "#/definitions/schema" }
						}],
						"default": {}
					},
					"allOf": {
						"type": "array",
						"minItems": 1,
						"items": { "$ref": "#/definitions/schema" }
					},
					"properties": {
						"type": "object",
						"additionalProperties": { "$ref": "#/definitions/schema" },
						"default": {}
					},
					"discriminator": { "type": "string" },
					"readOnly": {
						"type": "boolean",
						"default": false
					},
					"xml": { "$ref": "#/definitions/xml" },
					"externalDocs": { "$ref": "#/definitions/externalDocs" },
					"example": {}
				},
				"additionalProperties": false
			},
			"fileSchema": {
				"type": "object",
				"description": "A deterministic version of a JSON Schema object.",
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } },
				"required": ["type"],
				"properties": {
					"format": { "type": "string" },
					"title": { "$ref": "http://json-schema.org/draft-04/schema#/properties/title" },
					"description": { "$ref": "http://json-schema.org/draft-04/schema#/properties/description" },
					"default": { "$ref": "http://json-schema.org/draft-04/schema#/properties/default" },
					"required": { "$ref": "http://json-schema.org/draft-04/schema#/definitions/stringArray" },
					"type": {
						"type": "string",
						"enum": ["file"]
					},
					"readOnly": {
						"type": "boolean",
						"default": false
					},
					"externalDocs": { "$ref": "#/definitions/externalDocs" },
					"example": {}
				},
				"additionalProperties": false
			},
			"primitivesItems": {
				"type": "object",
				"additionalProperties": false,
				"properties": {
					"type": {
						"type": "string",
						"enum": [
							"string",
							"number",
							"integer",
							"boolean",
							"array"
						]
					},
					"format": { "type": "string" },
					"items": { "$ref": "#/definitions/primitivesItems" },
					"collectionFormat": { "$ref": "#/definitions/collectionFormat" },
					"default": { "$ref": "#/definitions/default" },
					"maximum": { "$ref": "#/definitions/maximum" },
					"exclusiveMaximum": { "$ref": "#/definitions/exclusiveMaximum" },
					"minimum": { "$ref": "#/definitions/minimum" },
					"exclusiveMinimum": { "$ref": "#/definitions/exclusiveMinimum" },
					"maxLength": { "$ref": "#/definitions/maxLength" },
					"minLength": { "$ref": "#/definitions/minLength" },
					"pattern": { "$ref": "#/definitions/pattern" },
					"maxItems": { "$ref": "#/definitions/maxItems" },
					"minItems": { "$ref": "#/definitions/minItems" },
					"uniqueItems": { "$ref": "#/definitions/uniqueItems" },
					"enum": { "$ref": "#/definitions/enum" },
					"multipleOf": { "$ref": "#/definitions/multipleOf" }
				},
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } }
			},
			"security": {
				"type": "array",
				"items": { "$ref": "#/definitions/securityRequirement" },
				"uniqueItems": true
			},
			"securityRequirement": {
				"type": "object",
				"additionalProperties": {
					"type": "array",
					"items": { "type": "string" },
					"uniqueItems": true
				}
			},
			"xml": {
				"type": "object",
				"additionalProperties": false,
				"properties": {
					"name": { "type": "string" },
					"namespace": { "type": "string" },
					"prefix": { "type": "string" },
					"attribute": {
						"type": "boolean",
						"default": false
					},
					"wrapped": {
						"type": "boolean",
						"default": false
					}
				},
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } }
			},
			"tag": {
				"type": "object",
				"additionalProperties": false,
				"required": ["name"],
				"properties": {
					"name": { "type": "string" },
					"description": { "type": "string" },
					"externalDocs": { "$ref": "#/definitions/externalDocs" }
				},
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } }
			},
			"securityDefinitions": {
				"type": "object",
				"additionalProperties": { "oneOf": [
					{ "$ref": "#/definitions/basicAuthenticationSecurity" },
					{ "$ref": "#/definitions/apiKeySecurity" },
					{ "$ref": "#/definitions/oauth2ImplicitSecurity" },
					{ "$ref": "#/definitions/oauth2PasswordSecurity" },
					{ "$ref": "#/definitions/oauth2ApplicationSecurity" },
					{ "$ref": "#/definitions/oauth2AccessCodeSecurity" }
				] }
			},
			"basicAuthenticationSecurity": {
				"type": "object",
				"additionalProperties": false,
				"required": ["type"],
				"properties": {
					"type": {
						"type": "string",
						"enum": ["basic"]
					},
					"description": { "type": "string" }
				},
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } }
			},
			"apiKeySecurity": {
				"type": "object",
				"additionalProperties": false,
				"required": [
					"type",
					"name",
					"in"
				],
				"properties": {
					"type": {
						"type": "string",
						"enum": ["apiKey"]
					},
					"name": { "type": "string" },
					"in": {
						"type": "string",
						"enum": ["header", "query"]
					},
					"description": { "type": "string" }
				},
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } }
			},
			"oauth2ImplicitSecurity": {
				"type": "object",
				"additionalProperties": false,
				"required": [
					"type",
					"flow",
					"authorizationUrl"
				],
				"properties": {
					"type": {
						"type": "string",
						"enum": ["oauth2"]
					},
					"flow": {
						"type": "string",
						"enum": ["implicit"]
					},
					"scopes": { "$ref": "#/definitions/oauth2Scopes" },
					"authorizationUrl": {
						"type": "string",
						"format": "uri"
					},
					"description": { "type": "string" }
				},
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } }
			},
			"oauth2PasswordSecurity": {
				"type": "object",
				"additionalProperties": false,
				"required": [
					"type",
					"flow",
					"tokenUrl"
				],
				"properties": {
					"type": {
						"type": "string",
						"enum": ["oauth2"]
					},
					"flow": {
						"type": "string",
						"enum": ["password"]
					},
					"scopes": { "$ref": "#/definitions/oauth2Scopes" },
					"tokenUrl": {
						"type": "string",
						"format": "uri"
					},
					"description": { "type": "string" }
				},
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } }
			},
			"oauth2ApplicationSecurity": {
				"type": "object",
				"additionalProperties": false,
				"required": [
					"type",
					"flow",
					"tokenUrl"
				],
				"properties": {
					"type": {
						"type": "string",
						"enum": ["oauth2"]
					},
					"flow": {
						"type": "string",
						"enum": ["application"]
					},
					"scopes": { "$ref": "#/definitions/oauth2Scopes" },
					"tokenUrl": {
						"type": "string",
						"format": "uri"
					},
					"description": { "type": "string" }
				},
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } }
			},
			"oauth2AccessCodeSecurity": {
				"type": "object",
				"additionalProperties": false,
				"required": [
					"type",
					"flow",
					"authorizationUrl",
					"tokenUrl"
				],
				"properties": {
					"type": {
						"type": "string",
						"enum": ["oauth2"]
					},
					"flow": {
						"type": "string",
						"enum": ["accessCode"]
					},
					"scopes": { "$ref": "#/definitions/oauth2Scopes" },
					"authorizationUrl": {
						"type": "string",
						"format": "uri"
					},
					"tokenUrl": {
						"type": "string",
						"format": "uri"
					},
					"description": { "type": "string" }
				},
				"patternProperties": { "^x-": { "$ref": "#/definitions/vendorExtension" } }
			},
			"oauth2Scopes": {
				"type": "object",
				"additionalProperties": { "type": "string" }
			},
			"mediaTypeList": {
				"type": "array",
				"items": { "$ref": "#/definitions/mimeType" },
				"uniqueItems": true
			},
			"parametersList": {
				"type": "array",
				"description": "The parameters needed to send a valid API call.",
				"additionalItems": false,
				"items": { "oneOf": [{ "$ref": "#/definitions/parameter" }, { "$ref": "#/definitions/jsonReference" }] },
				"uniqueItems": true
			},
			"schemesList": {
				"type": "array",
				"description": "The transfer protocol of the API.",
				"items": {
					"type": "string",
					"enum": [
						"http",
						"https",
						"ws",
						"wss"
					]
				},
				"uniqueItems": true
			},
			"collectionFormat": {
				"type": "string",
				"enum": [
					"csv",
					"ssv",
					"tsv",
					"pipes"
				],
				"default": "csv"
			},
			"collectionFormatWithMulti": {
				"type": "string",
				"enum": [
					"csv",
					"ssv",
					"tsv",
					"pipes",
					"multi"
				],
				"default": "csv"
			},
			"title": { "$ref": "http://json-schema.org/draft-04/schema#/properties/title" },
			"description": { "$ref": "http://json-schema.org/draft-04/schema#/properties/description" },
			"default": { "$ref": "http://json-schema.org/draft-04/schema#/properties/default" },
			"multipleOf": { "$ref": "http://json-schema.org/draft-04/schema#/properties/multipleOf" },
			"maximum": { "$ref": "http://json-schema.org/draft-04/schema#/properties/maximum" },
			"exclusiveMaximum": { "$ref": "http://json-schema.org/draft-04/schema#/properties/exclusiveMaximum" },
			"minimum": { "$ref": "http://json-schema.org/draft-04/schema#/properties/minimum" },
			"exclusiveMinimum": { "$ref": "http://json-schema.org/draft-04/schema#/properties/exclusiveMinimum" },
			"maxLength": { "$ref": "http://json-schema.org/draft-04/schema#/definitions/positiveInteger" },
			"minLength": { "$ref": "http://json-schema.org/draft-04/schema#/definitions/positiveIntegerDefault0" },
			"pattern": { "$ref": "http://json-schema.org/draft-04/schema#/properties/pattern" },
			"maxItems": { "$ref": "http://json-schema.org/draft-04/schema#/definitions/positiveInteger" },
			"minItems": { "$ref": "http://json-schema.org/draft-04/schema#/definitions/positiveIntegerDefault0" },
			"uniqueItems": { "$ref": "http://json-schema.org/draft-04/schema#/properties/uniqueItems" },
			"enum": { "$ref": "http://json-schema.org/draft-04/schema#/properties/enum" },
			"jsonReference": {
				"type": "object",
				"required": ["$ref"],
				"additionalProperties": false,
				"properties": { "$ref": { "type": "string" } }
			}
		}
	};
}));
// node_modules/@apidevtools/openapi-schemas/schemas/v3.0/schema.json
var require_schema$2 = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	module.exports = {
		"id": "https://spec.openapis.org/oas/3.0/schema/2019-04-02",
		"$schema": "http://json-schema.org/draft-04/schema#",
		"description": "Validation schema for OpenAPI Specification 3.0.X.",
		"type": "object",
		"required": [
			"openapi",
			"info",
			"paths"
		],
		"properties": {
			"openapi": {
				"type": "string",
				"pattern": "^3\\.0\\.\\d(-.+)?$"
			},
			"info": { "$ref": "#/definitions/Info" },
			"externalDocs": { "$ref": "#/definitions/ExternalDocumentation" },
			"servers": {
				"type": "array",
				"items": { "$ref": "#/definitions/Server" }
			},
			"security": {
				"type": "array",
				"items": { "$ref": "#/definitions/SecurityRequirement" }
			},
			"tags": {
				"type": "array",
				"items": { "$ref": "#/definitions/Tag" },
				"uniqueItems": true
			},
			"paths": { "$ref": "#/definitions/Paths" },
			"components": { "$ref": "#/definitions/Components" }
		},
		"patternProperties": { "^x-": {} },
		"additionalProperties": false,
		"definitions": {
			"Reference": {
				"type": "object",
				"required": ["$ref"],
				"patternProperties": { "^\\$ref$": {
					"type": "string",
					"format": "uri-reference"
				} }
			},
			"Info": {
				"type": "object",
				"required": ["title", "version"],
				"properties": {
					"title": { "type": "string" },
					"description": { "type": "string" },
					"termsOfService": {
						"type": "string",
						"format": "uri-reference"
					},
					"contact": { "$ref": "#/definitions/Contact" },
					"license": { "$ref": "#/definitions/License" },
					"version": { "type": "string" }
				},
				"patternProperties": { "^x-": {} },
				"additionalProperties": false
			},
			"Contact": {
				"type": "object",
				"properties": {
					"name": { "type": "string" },
					"url": {
						"type": "string",
						"format": "uri-reference"
					},
					"email": {
						"type": "string",
						"format": "email"
					}
				},
				"patternProperties": { "^x-": {} },
				"additionalProperties": false
			},
			"License": {
				"type": "object",
				"required": ["name"],
				"properties": {
					"name": { "type": "string" },
					"url": {
						"type": "string",
						"format": "uri-reference"
					}
				},
				"patternProperties": { "^x-": {} },
				"additionalProperties": false
			},
			"Server": {
				"type": "object",
				"required": ["url"],
				"properties": {
					"url": { "type": "string" },
					"description": { "type": "string" },
					"variables": {
						"type": "object",
						"additionalProperties": { "$ref": "#/definitions/ServerVariable" }
					}
				},
				"patternProperties": { "^x-": {} },
				"additionalProperties": false
			},
			"ServerVariable": {
				"type": "object",
				"required": ["default"],
				"properties": {
					"enum": {
						"type": "array",
						"items": { "type": "string" }
					},
					"default": { "type": "string" },
					"description": { "type": "string" }
				},
				"patternProperties": { "^x-": {} },
				"additionalProperties": false
			},
			"Components": {
				"type": "object",
				"properties": {
					"schemas": {
						"type": "object",
						"patternProperties": { "^[a-zA-Z0-9\\.\\-_]+$": { "oneOf": [{ "$ref": "#/definitions/Schema" }, { "$ref": "#/definitions/Reference" }] } }
					},
					"responses": {
						"type": "object",
						"patternProperties": { "^[a-zA-Z0-9\\.\\-_]+$": { "oneOf": [{ "$ref": "#/definitions/Reference" }, { "$ref": "#/definitions/Response" }] } }
					},
					"parameters": {
						"type": "object",
						"patternProperties": { "^[a-zA-Z0-9\\.\\-_]+$": { "oneOf": [{ "$ref": "#/definitions/Reference" }, { "$ref": "#/definitions/Parameter" }] } }
					},
					"examples": {
						"type": "object",
						"patternProperties": { "^[a-zA-Z0-9\\.\\-_]+$": { "oneOf": [{ "$ref": "#/definitions/Reference" }, { "$ref": "#/definitions/Example" }] } }
					},
					"requestBodies": {
						"type": "object",
						"patternProperties": { "^[a-zA-Z0-9\\.\\-_]+$": { "oneOf": [{ "$ref": "#/definitions/Reference" }, { "$ref": "#/definitions/RequestBody" }] } }
					},
					"headers": {
						"type": "object",
						"patternProperties": { "^[a-zA-Z0-9\\.\\-_]+$": { "oneOf": [{ "$ref": "#/definitions/Reference" }, { "$ref": "#/definitions/Header" }] } }
					},
					"securitySchemes": {
						"type": "object",
						"patternProperties": { "^[a-zA-Z0-9\\.\\-_]+$": { "oneOf": [{ "$ref": "#/definitions/Reference" }, { "$ref": "#/definitions/SecurityScheme" }] } }
					},
					"links": {
						"type": "object",
						"patternProperties": { "^[a-zA-Z0-9\\.\\-_]+$": { "oneOf": [{ "$ref": "#/definitions/Reference" }, { "$ref": "#/definitions/Link" }] } }
					},
					"callbacks": {
						"type": "object",
						"patternProperties": { "^[a-zA-Z0-9\\.\\-_]+$": { "oneOf": [{ "$ref": "#/definitions/Reference" }, { "$ref": "#/definitions/Callback" }] } }
					}
				},
				"patternProperties": { "^x-": {} },
				"additionalProperties": false
			},
			"Schema": {
				"type": "object",
				"properties": {
					"title": { "type": "string" },
					"multipleOf": {
						"type": "number",
						"minimum": 0,
						"exclusiveMinimum": true
					},
					"maximum": { "type": "number" },
					"exclusiveMaximum": {
						"type": "boolean",
						"default": false
					},
					"minimum": { "type": "number" },
					"exclusiveMinimum": {
						"type": "boolean",
						"default": false
					},
					"maxLength": {
						"type": "integer",
						"minimum": 0
					},
					"minLength": {
						"type": "integer",
						"minimum": 0,
						"default": 0
					},
					"pattern": {
						"type": "string",
						"format": "regex"
					},
					"maxItems": {
						"type": "integer",
						"minimum": 0
					},
					"minItems": {
						"type": "integer",
						"minimum": 0,
						"default": 0
					},
					"uniqueItems": {
						"type": "boolean",
						"default": false
					},
					"maxProperties": {
						"type": "integer",
						"minimum": 0
					},
					"minProperties": {
						"type": "integer",
						"minimum": 0,
						"default": 0
					},
					"required": {
						"type": "array",
						"items": { "type": "string" },
						"minItems": 1,
						"uniqueItems": true
					},
					"enum": {
						"type": "array",
						"items": {},
						"minItems": 1,
						"uniqueItems": false
					},
					"type": {
						"type": "string",
						"enum": [
							"array",
							"boolean",
							"integer",
							"number",
							"object",
							"string"
						]
					},
					"not": { "oneOf": [{ "$ref": "#/definitions/Schema" }, { "$ref": "#/definitions/Reference" }] },
					"allOf": {
						"type": "array",
						"items": { "oneOf": [{ "$ref": "#/definitions/Schema" }, { "$ref": "#/definitions/Reference" }] }
					},
					"oneOf": {
						"type": "array",
						"items": { "oneOf": [{ "$ref": "#/definitions/Schema" }, { "$ref": "#/definitions/Reference" }] }
					},
					"anyOf": {
						"type": "array",
						"items": { "oneOf": [{ "$ref": "#/definitions/Schema" }, { "$ref": "#/definitions/Reference" }] }
					},
					"items": { "oneOf": [{ "$ref": "#/definitions/Schema" }, { "$ref": "#/definitions/Reference" }] },
					"properties": {
						"type": "object",
						"additionalProperties": { "oneOf": [{ "$ref": "#/definitions/Schema" }, { "$ref": "#/definitions/Reference" }] }
					},
					"additionalProperties": {
						"oneOf": [
							{ "$ref": "#/definitions/Schema" },
							{ "$ref": "#/definitions/Reference" },
							{ "type": "boolean" }
						],
						"default": true
					},
					"description": { "type": "string" },
					"format": { "type": "string" },
					"default": {},
					"nullable": {
						"type": "boolean",
						"default": false
					},
					"discriminator": { "$ref": "#/definitions/Discriminator" },
					"readOnly": {
						"type": "boolean",
						"default": false
					},
					"writeOnly": {
						"type": "boolean",
						"default": false
					},
					"example": {},
					"externalDocs": { "$ref": "#/definitions/ExternalDocumentation" },
					"deprecated": {
						"type": "boolean",
						"default": false
					},
					"xml": { "$ref": "#/definitions/XML" }
				},
				"patternProperties": { "^x-": {} },
				"additionalProperties": false
			},
			"Discriminator": {
				"type": "object",
				"required": ["propertyName"],
				"properties": {
					"propertyName": { "type": "string" },
					"mapping": {
						"type": "object",
						"additionalProperties": { "type": "string" }
					}
				}
			},
			"XML": {
				"type": "object",
				"properties": {
					"name": { "type": "string" },
					"namespace": {
						"type": "string",
						"format": "uri"
					},
					"prefix": { "type": "string" },
					"attribute": {
						"type": "boolean",
						"default": false
					},
					"wrapped": {
						"type": "boolean",
						"default": false
					}
				},
				"patternProperties": { "^x-": {} },
				"additionalProperties": false
			},
			"Response": {
				"type": "object",
				"required": ["description"],
				"properties": {
					"description": { "type": "string" },
					"headers": {
						"type": "object",
						"additionalProperties": { "oneOf": [{ "$ref": "#/definitions/Header" }, { "$ref": "#/definitions/Reference" }] }
					},
					"content": {
						"type": "object",
						"additionalProperties": { "$ref": "#/definitions/MediaType" }
					},
					"links": {
						"type": "object",
						"additionalProperties": { "oneOf": [{ "$ref": "#/definitions/Link" }, { "$ref": "#/definitions/Reference" }] }
					}
				},
				"patternProperties": { "^x-": {} },
				"additionalProperties": false
			},
			"MediaType": {
				"type": "object",
				"properties": {
					"schema": { "oneOf": [{ "$ref": "#/definitions/Schema" }, { "$ref": "#/definitions/Reference" }] },
					"example": {},
					"examples": {
						"type": "object",
						"additionalProperties": { "oneOf": [{ "$ref": "#/definitions/Example" }, { "$ref": "#/definitions/Reference" }] }
					},
					"encoding": {
						"type": "object",
						"additionalProperties": { "$ref": "#/definitions/Encoding" }
					}
				},
				"patternProperties": { "^x-": {} },
				"additionalProperties": false,
				"allOf": [{ "$ref": "#/definitions/ExampleXORExamples" }]
			},
			"Example": {
				"type": "object",
				"properties": {
					"summary": { "type": "string" },
					"description": { "type": "string" },
					"value": {},
					"externalValue": {
						"type": "string",
						"format": "uri-reference"
					}
				},
				"patternProperties": { "^x-": {} },
				"additionalProperties": false
			},
			"Header": {
				"type": "object",
				"properties": {
					"description": { "type": "string" },
					"required": {
						"type": "boolean",
						"default": false
					},
					"deprecated": {
						"type": "boolean",
						"default": false
					},
					"allowEmptyValue": {
						"type": "boolean",
						"default": false
					},
					"style": {
						"type": "string",
						"enum": ["simple"],
						"default": "simple"
					},
					"explode": { "type": "boolean" },
					"allowReserved": {
						"type": "boolean",
						"default": false
					},
					"schema": { "oneOf": [{ "$ref": "#/definitions/Schema" }, { "$ref": "#/definitions/Reference" }] },
					"content": {
						"type": "object",
						"additionalProperties": { "$ref": "#/definitions/MediaType" },
						"minProperties": 1,
						"maxProperties": 1
					},
					"example": {},
					"examples": {
						"type": "object",
						"additionalProperties": { "oneOf": [{ "$ref": "#/definitions/Example" }, { "$ref": "#/definitions/Reference" }] }
					}
				},
				"patternProperties": { "^x-": {} },
				"additionalProperties": false,
				"allOf": [{ "$ref": "#/definitions/ExampleXORExamples" }, { "$ref": "#/definitions/SchemaXORContent" }]
			},
			"Paths": {
				"type": "object",
				"patternProperties": {
					"^\\/": { "$ref": "#/definitions/PathItem" },
					"^x-": {}
				},
				"additionalProperties": false
			},
			"PathItem": {
				"type": "object",
				"properties": {
					"$ref": { "type": "string" },
					"summary": { "type": "string" },
					"description": { "type": "string" },
					"servers": {
						"type": "array",
						"items": { "$ref": "#/definitions/Server" }
					},
					"parameters": {
						"type": "array",
						"items": { "oneOf": [{ "$ref": "#/definitions/Parameter" }, { "$ref": "#/definitions/Reference" }] },
						"uniqueItems": true
					}
				},
				"patternProperties": {
					"^(get|put|post|delete|options|head|patch|trace)$": { "$ref": "#/definitions/Operation" },
					"^x-": {}
				},
				"additionalProperties": false
			},
			"Operation": {
				"type": "object",
				"required": ["responses"],
				"properties": {
					"tags": {
						"type": "array",
						"items": { "type": "string" }
					},
					"summary": { "type": "string" },
					"description": { "type": "string" },
					"externalDocs": { "$ref": "#/definitions/ExternalDocumentation" },
					"operationId": { "type": "string" },
					"parameters": {
						"type": "array",
						"items": { "oneOf": [{ "$ref": "#/definitions/Parameter" }, { "$ref": "#/definitions/Reference" }] },
						"uniqueItems": true
					},
					"requestBody": { "oneOf": [{ "$ref": "#/definitions/RequestBody" }, { "$ref": "#/definitions/Reference" }] },
					"responses": { "$ref": "#/definitions/Responses" },
					"callbacks": {
						"type": "object",
						"additionalProperties": { "oneOf": [{ "$ref": "#/definitions/Callback" }, { "$ref": "#/definitions/Reference" }] }
					},
					"deprecated": {
						"type": "boolean",
						"default": false
					},
					"security": {
						"type": "array",
						"items": { "$ref": "#/definitions/SecurityRequirement" }
					},
					"servers": {
						"type": "array",
						"items": { "$ref": "#/definitions/Server" }
					}
				},
				"patternProperties": { "^x-": {} },
				"additionalProperties": false
			},
			"Responses": {
				"type": "object",
				"properties": { "default": { "oneOf": [{ "$ref": "#/definitions/Response" }, { "$ref": "#/definitions/Reference" }] } },
				"patternProperties": {
					"^[1-5](?:\\d{2}|XX)$": { "oneOf": [{ "$ref": "#/definitions/Response" }, { "$ref": "#/definitions/Reference" }] },
					"^x-": {}
				},
				"minProperties": 1,
				"additionalProperties": false
			},
			"SecurityRequirement": {
				"type": "object",
				"additionalProperties": {
					"type": "array",
					"items": { "type": "string" }
				}
			},
			"Tag": {
				"type": "object",
				"required": ["name"],
				"properties": {
					"name": { "type": "string" },
					"description": { "type": "string" },
					"externalDocs": { "$ref": "#/definitions/ExternalDocumentation" }
				},
				"patternProperties": { "^x-": {} },
				"additionalProperties": false
			},
			"ExternalDocumentation": {
				"type": "object",
				"required": ["url"],
				"properties": {
					"description": { "type": "string" },
					"url": {
						"type": "string",
						"format": "uri-reference"
					}
				},
				"patternProperties": { "^x-": {} },
				"additionalProperties": false
			},
			"ExampleXORExamples": {
				"description": "Example and examples are mutually exclusive",
				"not": { "required": ["example", "examples"] }
			},
			"SchemaXORContent": {
				"description": "Schema and content are mutually exclusive, at least one is required",
				"not": { "required": ["schema", "content"] },
				"oneOf": [{ "required": ["schema"] }, {
					"required": ["content"],
					"description": "Some properties are not allowed if content is present",
					"allOf": [
						{ "not": { "required": ["style"] } },
						{ "not": { "required": ["explode"] } },
						{ "not": { "required": ["allowReserved"] } },
						{ "not": { "required": ["example"] } },
						{ "not": { "required": ["examples"] } }
					]
				}]
			},
			"Parameter": {
				"type": "object",
				"properties": {
					"name": { "type": "string" },
					"in": { "type": "string" },
					"description": { "type": "string" },
					"required": {
						"type": "boolean",
						"default": false
					},
					"deprecated": {
						"type": "boolean",
						"default": false
					},
					"allowEmptyValue": {
						"type": "boolean",
						"default": false
					},
					"style": { "type": "string" },
					"explode": { "type": "boolean" },
					"allowReserved": {
						"type": "boolean",
						"default": false
					},
					"schema": { "oneOf": [{ "$ref": "#/definitions/Schema" }, { "$ref": "#/definitions/Reference" }] },
					"content": {
						"type": "object",
						"additionalProperties": { "$ref": "#/definitions/MediaType" },
						"minProperties": 1,
						"maxProperties": 1
					},
					"example": {},
					"examples": {
						"type": "object",
						"additionalProperties": { "oneOf": [{ "$ref": "#/definitions/Example" }, { "$ref": "#/definitions/Reference" }] }
					}
				},
				"patternProperties": { "^x-": {} },
				"additionalProperties": false,
				"required": ["name", "in"],
				"allOf": [
					{ "$ref": "#/definitions/ExampleXORExamples" },
					{ "$ref": "#/definitions/SchemaXORContent" },
					{ "$ref": "#/definitions/ParameterLocation" }
				]
			},
			"ParameterLocation": {
				"description": "Parameter location",
				"oneOf": [
					{
						"description": "Parameter in path",
						"required": ["required"],
						"properties": {
							"in": { "enum": ["path"] },
							"style": {
								"enum": [
									"matrix",
									"label",
									"simple"
								],
								"default": "simple"
							},
							"required": { "enum": [true] }
						}
					},
					{
						"description": "Parameter in query",
						"properties": {
							"in": { "enum": ["query"] },
							"style": {
								"enum": [
									"form",
									"spaceDelimited",
									"pipeDelimited",
									"deepObject"
								],
								"default": "form"
							}
						}
					},
					{
						"description": "Parameter in header",
						"properties": {
							"in": { "enum": ["header"] },
							"style": {
								"enum": ["simple"],
								"default": "simple"
							}
						}
					},
					{
						"description": "Parameter in cookie",
						"properties": {
							"in": { "enum": ["cookie"] },
							"style": {
								"enum": ["form"],
								"default": "form"
							}
						}
					}
				]
			},
			"RequestBody": {
				"type": "object",
				"required": ["content"],
				"properties": {
					"description": { "type": "string" },
					"content": {
						"type": "object",
						"additionalProperties": { "$ref": "#/definitions/MediaType" }
					},
					"required": {
						"type": "boolean",
						"default": false
					}
				},
				"patternProperties": { "^x-": {} },
				"additionalProperties": false
			},
			"SecurityScheme": { "oneOf": [
				{ "$ref": "#/definitions/APIKeySecurityScheme" },
				{ "$ref": "#/definitions/HTTPSecurityScheme" },
				{ "$ref": "#/definitions/OAuth2SecurityScheme" },
				{ "$ref": "#/definitions/OpenIdConnectSecurityScheme" }
			] },
			"APIKeySecurityScheme": {
				"type": "object",
				"required": [
					"type",
					"name",
					"in"
				],
				"properties": {
					"type": {
						"type": "string",
						"enum": ["apiKey"]
					},
					"name": { "type": "string" },
					"in": {
						"type": "string",
						"enum": [
							"header",
							"query",
							"cookie"
						]
					},
					"description": { "type": "string" }
				},
				"patternProperties": { "^x-": {} },
				"additionalProperties": false
			},
			"HTTPSecurityScheme": {
				"type": "object",
				"required": ["scheme", "type"],
				"properties": {
					"scheme": { "type": "string" },
					"bearerFormat": { "type": "string" },
					"description": { "type": "string" },
					"type": {
						"type": "string",
						"enum": ["http"]
					}
				},
				"patternProperties": { "^x-": {} },
				"additionalProperties": false,
				"oneOf": [{
					"description": "Bearer",
					"properties": { "scheme": { "enum": ["bearer"] } }
				}, {
					"description": "Non Bearer",
					"not": { "required": ["bearerFormat"] },
					"properties": { "scheme": { "not": { "enum": ["bearer"] } } }
				}]
			},
			"OAuth2SecurityScheme": {
				"type": "object",
				"required": ["type", "flows"],
				"properties": {
					"type": {
						"type": "string",
						"enum": ["oauth2"]
					},
					"flows": { "$ref": "#/definitions/OAuthFlows" },
					"description": { "type": "string" }
				},
				"patternProperties": { "^x-": {} },
				"additionalProperties": false
			},
			"OpenIdConnectSecurityScheme": {
				"type": "object",
				"required": ["type", "openIdConnectUrl"],
				"properties": {
					"type": {
						"type": "string",
						"enum": ["openIdConnect"]
					},
					"openIdConnectUrl": {
						"type": "string",
						"format": "uri-reference"
					},
					"description": { "type": "string" }
				},
				"patternProperties": { "^x-": {} },
				"additionalProperties": false
			},
			"OAuthFlows": {
				"type": "object",
				"properties": {
					"implicit": { "$ref": "#/definitions/ImplicitOAuthFlow" },
					"password": { "$ref": "#/definitions/PasswordOAuthFlow" },
					"clientCredentials": { "$ref": "#/definitions/ClientCredentialsFlow" },
					"authorizationCode": { "$ref": "#/definitions/AuthorizationCodeOAuthFlow" }
				},
				"patternProperties": { "^x-": {} },
				"additionalProperties": false
			},
			"ImplicitOAuthFlow": {
				"type": "object",
				"required": ["authorizationUrl", "scopes"],
				"properties": {
					"authorizationUrl": {
						"type": "string",
						"format": "uri-reference"
					},
					"refreshUrl": {
						"type": "string",
						"format": "uri-reference"
					},
					"scopes": {
						"type": "object",
						"additionalProperties": { "type": "string" }
					}
				},
				"patternProperties": { "^x-": {} },
				"additionalProperties": false
			},
			"PasswordOAuthFlow": {
				"type": "object",
				"required": ["tokenUrl"],
				"properties": {
					"tokenUrl": {
						"type": "string",
						"format": "uri-reference"
					},
					"refreshUrl": {
						"type": "string",
						"format": "uri-reference"
					},
					"scopes": {
						"type": "object",
						"additionalProperties": { "type": "string" }
					}
				},
				"patternProperties": { "^x-": {} },
				"additionalProperties": false
			},
			"ClientCredentialsFlow": {
				"type": "object",
				"required": ["tokenUrl"],
				"properties": {
					"tokenUrl": {
						"type": "string",
						"format": "uri-reference"
					},
					"refreshUrl": {
						"type": "string",
						"format": "uri-reference"
					},
					"scopes": {
						"type": "object",
						"additionalProperties": { "type": "string" }
					}
				},
				"patternProperties": { "^x-": {} },
				"additionalProperties": false
			},
			"AuthorizationCodeOAuthFlow": {
				"type": "object",
				"required": ["authorizationUrl", "tokenUrl"],
				"properties": {
					"authorizationUrl": {
						"type": "string",
						"format": "uri-reference"
					},
					"tokenUrl": {
						"type": "string",
						"format": "uri-reference"
					},
					"refreshUrl": {
						"type": "string",
						"format": "uri-reference"
					},
					"scopes": {
						"type": "object",
						"additionalProperties": { "type": "string" }
					}
				},
				"patternProperties": { "^x-": {} },
				"additionalProperties": false
			},
			"Link": {
				"type": "object",
				"properties": {
					"operationId": { "type": "string" },
					"operationRef": {
						"type": "string",
						"format": "uri-reference"
					},
					"parameters": {
						"type": "object",
						"additionalProperties": {}
					},
					"requestBody": {},
					"description": { "type": "string" },
					"server": { "$ref": "#/definitions/Server" }
				},
				"patternProperties": { "^x-": {} },
				"additionalProperties": false,
				"not": {
					"description": "Operation Id and Operation Ref are mutually exclusive",
					"required": ["operationId", "operationRef"]
				}
			},
			"Callback": {
				"type": "object",
				"additionalProperties": { "$ref": "#/definitions/PathItem" },
				"patternProperties": { "^x-": {} }
			},
			"Encoding": {
				"type": "object",
				"properties": {
					"contentType": { "type": "string" },
					"headers": {
						"type": "object",
						"additionalProperties": { "$ref": "#/definitions/Header" }
					},
					"style": {
						"type": "string",
						"enum": [
							"form",
							"spaceDelimited",
							"pipeDelimited",
							"deepObject"
						]
					},
					"explode": { "type": "boolean" },
					"allowReserved": {
						"type": "boolean",
						"default": false
					}
				},
				"additionalProperties": false
			}
		}
	};
}));
// node_modules/@apidevtools/openapi-schemas/schemas/v3.1/schema.json
var require_schema$1 = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	module.exports = {
		"$id": "https://spec.openapis.org/oas/3.1/schema/2021-04-15",
		"$schema": "https://json-schema.org/draft/2020-12/schema",
		"type": "object",
		"properties": {
			"openapi": {
				"type": "string",
				"pattern": "^3\\.1\\.\\d+(-.+)?$"
			},
			"info": { "$ref": "#/$defs/info" },
			"jsonSchemaDialect": {
				"$ref": "#/$defs/uri",
				"default": "https://spec.openapis.org/oas/3.1/dialect/base"
			},
			"servers": {
				"type": "array",
				"items": { "$ref": "#/$defs/server" }
			},
			"paths": { "$ref": "#/$defs/paths" },
			"webhooks": {
				"type": "object",
				"additionalProperties": { "$ref": "#/$defs/path-item-or-reference" }
			},
			"components": { "$ref": "#/$defs/components" },
			"security": {
				"type": "array",
				"items": { "$ref": "#/$defs/security-requirement" }
			},
			"tags": {
				"type": "array",
				"items": { "$ref": "#/$defs/tag" }
			},
			"externalDocs": { "$ref": "#/$defs/external-documentation" }
		},
		"required": ["openapi", "info"],
		"anyOf": [
			{ "required": ["paths"] },
			{ "required": ["components"] },
			{ "required": ["webhooks"] }
		],
		"$ref": "#/$defs/specification-extensions",
		"unevaluatedProperties": false,
		"$defs": {
			"info": {
				"type": "object",
				"properties": {
					"title": { "type": "string" },
					"summary": { "type": "string" },
					"description": { "type": "string" },
					"termsOfService": { "type": "string" },
					"contact": { "$ref": "#/$defs/contact" },
					"license": { "$ref": "#/$defs/license" },
					"version": { "type": "string" }
				},
				"required": ["title", "version"],
				"$ref": "#/$defs/specification-extensions",
				"unevaluatedProperties": false
			},
			"contact": {
				"type": "object",
				"properties": {
					"name": { "type": "string" },
					"url": { "type": "string" },
					"email": { "type": "string" }
				},
				"$ref": "#/$defs/specification-extensions",
				"unevaluatedProperties": false
			},
			"license": {
				"type": "object",
				"properties": {
					"name": { "type": "string" },
					"identifier": { "type": "string" },
					"url": { "$ref": "#/$defs/uri" }
				},
				"required": ["name"],
				"oneOf": [{ "required": ["identifier"] }, { "required": ["url"] }],
				"$ref": "#/$defs/specification-extensions",
				"unevaluatedProperties": false
			},
			"server": {
				"type": "object",
				"properties": {
					"url": { "$ref": "#/$defs/uri" },
					"description": { "type": "string" },
					"variables": {
						"type": "object",
						"additionalProperties": { "$ref": "#/$defs/server-variable" }
					}
				},
				"required": ["url"],
				"$ref": "#/$defs/specification-extensions",
				"unevaluatedProperties": false
			},
			"server-variable": {
				"type": "object",
				"properties": {
					"enum": {
						"type": "array",
						"items": { "type": "string" },
						"minItems": 1
					},
					"default": { "type": "string" },
					"descriptions": { "type": "string" }
				},
				"required": ["default"],
				"$ref": "#/$defs/specification-extensions",
				"unevaluatedProperties": false
			},
			"components": {
				"type": "object",
				"properties": {
					"schemas": {
						"type": "object",
						"additionalProperties": { "$dynamicRef": "#meta" }
					},
					"responses": {
						"type": "object",
						"additionalProperties": { "$ref": "#/$defs/response-or-reference" }
					},
					"parameters": {
						"type": "object",
						"additionalProperties": { "$ref": "#/$defs/parameter-or-reference" }
					},
					"examples": {
						"type": "object",
						"additionalProperties": { "$ref": "#/$defs/example-or-reference" }
					},
					"requestBodies": {
						"type": "object",
						"additionalProperties": { "$ref": "#/$defs/request-body-or-reference" }
					},
					"headers": {
						"type": "object",
						"additionalProperties": { "$ref": "#/$defs/header-or-reference" }
					},
					"securitySchemes": {
						"type": "object",
						"additionalProperties": { "$ref": "#/$defs/security-scheme-or-reference" }
					},
					"links": {
						"type": "object",
						"additionalProperties": { "$ref": "#/$defs/link-or-reference" }
					},
					"callbacks": {
						"type": "object",
						"additionalProperties": { "$ref": "#/$defs/callbacks-or-reference" }
					},
					"pathItems": {
						"type": "object",
						"additionalProperties": { "$ref": "#/$defs/path-item-or-reference" }
					}
				},
				"patternProperties": { "^(schemas|responses|parameters|examples|requestBodies|headers|securitySchemes|links|callbacks|pathItems)$": {
					"$comment": "Enumerating all of the property names in the regex above is necessary for unevaluatedProperties to work as expected",
					"propertyNames": { "pattern": "^[a-zA-Z0-9._-]+$" }
				} },
				"$ref": "#/$defs/specification-extensions",
				"unevaluatedProperties": false
			},
			"paths": {
				"type": "object",
				"patternProperties": { "^/": { "$ref": "#/$defs/path-item" } },
				"$ref": "#/$defs/specification-extensions",
				"unevaluatedProperties": false
			},
			"path-item": {
				"type": "object",
				"properties": {
					"summary": { "type": "string" },
					"description": { "type": "string" },
					"servers": {
						"type": "array",
						"items": { "$ref": "#/$defs/server" }
					},
					"parameters": {
						"type": "array",
						"items": { "$ref": "#/$defs/parameter-or-reference" }
					}
				},
				"patternProperties": { "^(get|put|post|delete|options|head|patch|trace)$": { "$ref": "#/$defs/operation" } },
				"$ref": "#/$defs/specification-extensions",
				"unevaluatedProperties": false
			},
			"path-item-or-reference": {
				"if": { "required": ["$ref"] },
				"then": { "$ref": "#/$defs/reference" },
				"else": { "$ref": "#/$defs/path-item" }
			},
			"operation": {
				"type": "object",
				"properties": {
					"tags": {
						"type": "array",
						"items": { "type": "string" }
					},
					"summary": { "type": "string" },
					"description": { "type": "string" },
					"externalDocs": { "$ref": "#/$defs/external-documentation" },
					"operationId": { "type": "string" },
					"parameters": {
						"type": "array",
						"items": { "$ref": "#/$defs/parameter-or-reference" }
					},
					"requestBody": { "$ref": "#/$defs/request-body-or-reference" },
					"responses": { "$ref": "#/$defs/responses" },
					"callbacks": {
						"type": "object",
						"additionalProperties": { "$ref": "#/$defs/callbacks-or-reference" }
					},
					"deprecated": {
						"default": false,
						"type": "boolean"
					},
					"security": {
						"type": "array",
						"items": { "$ref": "#/$defs/security-requirement" }
					},
					"servers": {
						"type": "array",
						"items": { "$ref": "#/$defs/server" }
					}
				},
				"$ref": "#/$defs/specification-extensions",
				"unevaluatedProperties": false
			},
			"external-documentation": {
				"type": "object",
				"properties": {
					"description": { "type": "string" },
					"url": { "$ref": "#/$defs/uri" }
				},
				"required": ["url"],
				"$ref": "#/$defs/specification-extensions",
				"unevaluatedProperties": false
			},
			"parameter": {
				"type": "object",
				"properties": {
					"name": { "type": "string" },
					"in": { "enum": [
						"query",
						"header",
						"path",
						"cookie"
					] },
					"description": { "type": "string" },
					"required": {
						"default": false,
						"type": "boolean"
					},
					"deprecated": {
						"default": false,
						"type": "boolean"
					},
					"allowEmptyValue": {
						"default": false,
						"type": "boolean"
					},
					"schema": { "$dynamicRef": "#meta" },
					"content": { "$ref": "#/$defs/content" }
				},
				"required": ["in"],
				"oneOf": [{ "required": ["schema"] }, { "required": ["content"] }],
				"dependentSchemas": { "schema": {
					"properties": {
						"style": { "type": "string" },
						"explode": { "type": "boolean" },
						"allowReserved": {
							"default": false,
							"type": "boolean"
						}
					},
					"allOf": [
						{ "$ref": "#/$defs/examples" },
						{ "$ref": "#/$defs/parameter/dependentSchemas/schema/$defs/styles-for-path" },
						{ "$ref": "#/$defs/parameter/dependentSchemas/schema/$defs/styles-for-header" },
						{ "$ref": "#/$defs/parameter/dependentSchemas/schema/$defs/styles-for-query" },
						{ "$ref": "#/$defs/parameter/dependentSchemas/schema/$defs/styles-for-cookie" },
						{ "$ref": "#/$defs/parameter/dependentSchemas/schema/$defs/styles-for-form" }
					],
					"$defs": {
						"styles-for-path": {
							"if": {
								"properties": { "in": { "const": "path" } },
								"required": ["in"]
							},
							"then": {
								"properties": {
									"style": {
										"default": "simple",
										"enum": [
											"matrix",
											"label",
											"simple"
										]
									},
									"required": { "const": true }
								},
								"required": ["required"]
							}
						},
						"styles-for-header": {
							"if": {
								"properties": { "in": { "const": "header" } },
								"required": ["in"]
							},
							"then": { "properties": { "style": {
								"default": "simple",
								"enum": ["simple"]
							} } }
						},
						"styles-for-query": {
							"if": {
								"properties": { "in": { "const": "query" } },
								"required": ["in"]
							},
							"then": { "properties": { "style": {
								"default": "form",
								"enum": [
									"form",
									"spaceDelimited",
									"pipeDelimited",
									"deepObject"
								]
							} } }
						},
						"styles-for-cookie": {
							"if": {
								"properties": { "in": { "const": "cookie" } },
								"required": ["in"]
							},
							"then": { "properties": { "style": {
								"default": "form",
								"enum": ["form"]
							} } }
						},
						"styles-for-form": {
							"if": {
								"properties": { "style": { "const": "form" } },
								"required": ["style"]
							},
							"then": { "properties": { "explode": { "default": true } } },
							"else": { "properties": { "explode": { "default": false } } }
						}
					}
				} },
				"$ref": "#/$defs/specification-extensions",
				"unevaluatedProperties": false
			},
			"parameter-or-reference": {
				"if": { "required": ["$ref"] },
				"then": { "$ref": "#/$defs/reference" },
				"else": { "$ref": "#/$defs/parameter" }
			},
			"request-body": {
				"type": "object",
				"properties": {
					"description": { "type": "string" },
					"content": { "$ref": "#/$defs/content" },
					"required": {
						"default": false,
						"type": "boolean"
					}
				},
				"required": ["content"],
				"$ref": "#/$defs/specification-extensions",
				"unevaluatedProperties": false
			},
			"request-body-or-reference": {
				"if": { "required": ["$ref"] },
				"then": { "$ref": "#/$defs/reference" },
				"else": { "$ref": "#/$defs/request-body" }
			},
			"content": {
				"type": "object",
				"additionalProperties": { "$ref": "#/$defs/media-type" },
				"propertyNames": { "format": "media-range" }
			},
			"media-type": {
				"type": "object",
				"properties": {
					"schema": { "$dynamicRef": "#meta" },
					"encoding": {
						"type": "object",
						"additionalProperties": { "$ref": "#/$defs/encoding" }
					}
				},
				"allOf": [{ "$ref": "#/$defs/specification-extensions" }, { "$ref": "#/$defs/examples" }],
				"unevaluatedProperties": false
			},
			"encoding": {
				"type": "object",
				"properties": {
					"contentType": {
						"type": "string",
						"format": "media-range"
					},
					"headers": {
						"type": "object",
						"additionalProperties": { "$ref": "#/$defs/header-or-reference" }
					},
					"style": {
						"default": "form",
						"enum": [
							"form",
							"spaceDelimited",
							"pipeDelimited",
							"deepObject"
						]
					},
					"explode": { "type": "boolean" },
					"allowReserved": {
						"default": false,
						"type": "boolean"
					}
				},
				"allOf": [{ "$ref": "#/$defs/specification-extensions" }, { "$ref": "#/$defs/encoding/$defs/explode-default" }],
				"unevaluatedProperties": false,
				"$defs": { "explode-default": {
					"if": {
						"properties": { "style": { "const": "form" } },
						"required": ["style"]
					},
					"then": { "properties": { "explode": { "default": true } } },
					"else": { "properties": { "explode": { "default": false } } }
				} }
			},
			"responses": {
				"type": "object",
				"properties": { "default": { "$ref": "#/$defs/response-or-reference" } },
				"patternProperties": { "^[1-5][0-9X]{2}$": { "$ref": "#/$defs/response-or-reference" } },
				"$ref": "#/$defs/specification-extensions",
				"unevaluatedProperties": false
			},
			"response": {
				"type": "object",
				"properties": {
					"description": { "type": "string" },
					"headers": {
						"type": "object",
						"additionalProperties": { "$ref": "#/$defs/header-or-reference" }
					},
					"content": { "$ref": "#/$defs/content" },
					"links": {
						"type": "object",
						"additionalProperties": { "$ref": "#/$defs/link-or-reference" }
					}
				},
				"required": ["description"],
				"$ref": "#/$defs/specification-extensions",
				"unevaluatedProperties": false
			},
			"response-or-reference": {
				"if": { "required": ["$ref"] },
				"then": { "$ref": "#/$defs/reference" },
				"else": { "$ref": "#/$defs/response" }
			},
			"callbacks": {
				"type": "object",
				"$ref": "#/$defs/specification-extensions",
				"additionalProperties": { "$ref": "#/$defs/path-item-or-reference" }
			},
			"callbacks-or-reference": {
				"if": { "required": ["$ref"] },
				"then": { "$ref": "#/$defs/reference" },
				"else": { "$ref": "#/$defs/callbacks" }
			},
			"example": {
				"type": "object",
				"properties": {
					"summary": { "type": "string" },
					"description": { "type": "string" },
					"value": true,
					"externalValue": { "$ref": "#/$defs/uri" }
				},
				"$ref": "#/$defs/specification-extensions",
				"unevaluatedProperties": false
			},
			"example-or-reference": {
				"if": { "required": ["$ref"] },
				"then": { "$ref": "#/$defs/reference" },
				"else": { "$ref": "#/$defs/example" }
			},
			"link": {
				"type": "object",
				"properties": {
					"operationRef": { "$ref": "#/$defs/uri" },
					"operationId": true,
					"parameters": { "$ref": "#/$defs/map-of-strings" },
					"requestBody": true,
					"description": { "type": "string" },
					"body": { "$ref": "#/$defs/server" }
				},
				"oneOf": [{ "required": ["operationRef"] }, { "required": ["operationId"] }],
				"$ref": "#/$defs/specification-extensions",
				"unevaluatedProperties": false
			},
			"link-or-reference": {
				"if": { "required": ["$ref"] },
				"then": { "$ref": "#/$defs/reference" },
				"else": { "$ref": "#/$defs/link" }
			},
			"header": {
				"type": "object",
				"properties": {
					"description": { "type": "string" },
					"required": {
						"default": false,
						"type": "boolean"
					},
					"deprecated": {
						"default": false,
						"type": "boolean"
					},
					"allowEmptyValue": {
						"default": false,
						"type": "boolean"
					}
				},
				"dependentSchemas": {
					"schema": {
						"properties": {
							"style": {
								"default": "simple",
								"enum": ["simple"]
							},
							"explode": {
								"default": false,
								"type": "boolean"
							},
							"allowReserved": {
								"default": false,
								"type": "boolean"
							},
							"schema": { "$dynamicRef": "#meta" }
						},
						"$ref": "#/$defs/examples"
					},
					"content": { "properties": { "content": { "$ref": "#/$defs/content" } } }
				},
				"$ref": "#/$defs/specification-extensions",
				"unevaluatedProperties": false
			},
			"header-or-reference": {
				"if": { "required": ["$ref"] },
				"then": { "$ref": "#/$defs/reference" },
				"else": { "$ref": "#/$defs/header" }
			},
			"tag": {
				"type": "object",
				"properties": {
					"name": { "type": "string" },
					"description": { "type": "string" },
					"externalDocs": { "$ref": "#/$defs/external-documentation" }
				},
				"required": ["name"],
				"$ref": "#/$defs/specification-extensions",
				"unevaluatedProperties": false
			},
			"reference": {
				"type": "object",
				"properties": {
					"$ref": { "$ref": "#/$defs/uri" },
					"summary": { "type": "string" },
					"description": { "type": "string" }
				},
				"unevaluatedProperties": false
			},
			"schema": {
				"$dynamicAnchor": "meta",
				"type": ["object", "boolean"]
			},
			"security-scheme": {
				"type": "object",
				"properties": {
					"type": { "enum": [
						"apiKey",
						"http",
						"mutualTLS",
						"oauth2",
						"openIdConnect"
					] },
					"description": { "type": "string" }
				},
				"required": ["type"],
				"allOf": [
					{ "$ref": "#/$defs/specification-extensions" },
					{ "$ref": "#/$defs/security-scheme/$defs/type-apikey" },
					{ "$ref": "#/$defs/security-scheme/$defs/type-http" },
					{ "$ref": "#/$defs/security-scheme/$defs/type-http-bearer" },
					{ "$ref": "#/$defs/security-scheme/$defs/type-oauth2" },
					{ "$ref": "#/$defs/security-scheme/$defs/type-oidc" }
				],
				"unevaluatedProperties": false,
				"$defs": {
					"type-apikey": {
						"if": {
							"properties": { "type": { "const": "apiKey" } },
							"required": ["type"]
						},
						"then": {
							"properties": {
								"name": { "type": "string" },
								"in": { "enum": [
									"query",
									"header",
									"cookie"
								] }
							},
							"required": ["name", "in"]
						}
					},
					"type-http": {
						"if": {
							"properties": { "type": { "const": "http" } },
							"required": ["type"]
						},
						"then": {
							"properties": { "scheme": { "type": "string" } },
							"required": ["scheme"]
						}
					},
					"type-http-bearer": {
						"if": {
							"properties": {
								"type": { "const": "http" },
								"scheme": { "const": "bearer" }
							},
							"required": ["type", "scheme"]
						},
						"then": {
							"properties": { "bearerFormat": { "type": "string" } },
							"required": ["scheme"]
						}
					},
					"type-oauth2": {
						"if": {
							"properties": { "type": { "const": "oauth2" } },
							"required": ["type"]
						},
						"then": {
							"properties": { "flows": { "$ref": "#/$defs/oauth-flows" } },
							"required": ["flows"]
						}
					},
					"type-oidc": {
						"if": {
							"properties": { "type": { "const": "openIdConnect" } },
							"required": ["type"]
						},
						"then": {
							"properties": { "openIdConnectUrl": { "$ref": "#/$defs/uri" } },
							"required": ["openIdConnectUrl"]
						}
					}
				}
			},
			"security-scheme-or-reference": {
				"if": { "required": ["$ref"] },
				"then": { "$ref": "#/$defs/reference" },
				"else": { "$ref": "#/$defs/security-scheme" }
			},
			"oauth-flows": {
				"type": "object",
				"properties": {
					"implicit": { "$ref": "#/$defs/oauth-flows/$defs/implicit" },
					"password": { "$ref": "#/$defs/oauth-flows/$defs/password" },
					"clientCredentials": { "$ref": "#/$defs/oauth-flows/$defs/client-credentials" },
					"authorizationCode": { "$ref": "#/$defs/oauth-flows/$defs/authorization-code" }
				},
				"$ref": "#/$defs/specification-extensions",
				"unevaluatedProperties": false,
				"$defs": {
					"implicit": {
						"type": "object",
						"properties": {
							"authorizationUrl": { "type": "string" },
							"refreshUrl": { "type": "string" },
							"scopes": { "$ref": "#/$defs/map-of-strings" }
						},
						"required": ["authorizationUrl", "scopes"],
						"$ref": "#/$defs/specification-extensions",
						"unevaluatedProperties": false
					},
					"password": {
						"type": "object",
						"properties": {
							"tokenUrl": { "type": "string" },
							"refreshUrl": { "type": "string" },
							"scopes": { "$ref": "#/$defs/map-of-strings" }
						},
						"required": ["tokenUrl", "scopes"],
						"$ref": "#/$defs/specification-extensions",
						"unevaluatedProperties": false
					},
					"client-credentials": {
						"type": "object",
						"properties": {
							"tokenUrl": { "type": "string" },
							"refreshUrl": { "type": "string" },
							"scopes": { "$ref": "#/$defs/map-of-strings" }
						},
						"required": ["tokenUrl", "scopes"],
						"$ref": "#/$defs/specification-extensions",
						"unevaluatedProperties": false
					},
					"authorization-code": {
						"type": "object",
						"properties": {
							"authorizationUrl": { "type": "string" },
							"tokenUrl": { "type": "string" },
							"refreshUrl": { "type": "string" },
							"scopes": { "$ref": "#/$defs/map-of-strings" }
						},
						"required": [
							"authorizationUrl",
							"tokenUrl",
							"scopes"
						],
						"$ref": "#/$defs/specification-extensions",
						"unevaluatedProperties": false
					}
				}
			},
			"security-requirement": {
				"type": "object",
				"additionalProperties": {
					"type": "array",
					"items": { "type": "string" }
				}
			},
			"specification-extensions": { "patternProperties": { "^x-": true } },
			"examples": { "properties": {
				"example": true,
				"examples": {
					"type": "object",
					"additionalProperties": { "$ref": "#/$defs/example-or-reference" }
				}
			} },
			"uri": {
				"type": "string",
				"format": "uri"
			},
			"map-of-strings": {
				"type": "object",
				"additionalProperties": { "type": "string" }
			}
		}
	};
}));
// node_modules/@apidevtools/openapi-schemas/lib/index.js
var require_lib$2 = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.openapi = exports.openapiV31 = exports.openapiV3 = exports.openapiV2 = exports.openapiV1 = void 0;
	exports.openapiV1 = require_apiDeclaration();
	exports.openapiV2 = require_schema$3();
	exports.openapiV3 = require_schema$2();
	exports.openapiV31 = require_schema$1();
	exports.openapi = {
		v1: exports.openapiV1,
		v2: exports.openapiV2,
		v3: exports.openapiV3,
		v31: exports.openapiV31
	};
	exports.default = exports.openapi;
	if (typeof module === "object" && typeof module.exports === "object") module.exports = Object.assign(module.exports.default, module.exports);
}));
// node_modules/@apidevtools/swagger-parser/lib/validators/schema.js
var require_schema = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	var util = require_util();
	var Ajv = require_schema_js_ajv();
	var { openapi } = require_lib$2();
	module.exports = validateSchema;
	function validateSchema(api) {
		let ajv;
		let schema;
		if (api.swagger) {
			schema = openapi.v2;
			ajv = initializeAjv();
		} else if (api.openapi.startsWith("3.1")) {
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
		if (!ajv.validate(schema, api)) {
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
		if (draft04) return new (require_schema_js_ajv())(opts);
		return new Ajv(opts);
	}
	function formatAjvError(errors, indent) {
		indent = indent || "  ";
		let message = "";
		for (let error of errors) message += util.format(`${indent}#${error.instancePath.length ? error.instancePath : "/"} ${error.message}\n`);
		return message;
	}
}));
// node_modules/@apidevtools/swagger-methods/lib/index.js
var require_lib$1 = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	module.exports = [
		"get",
		"put",
		"post",
		"delete",
		"options",
		"head",
		"patch"
	];
}));
// node_modules/@apidevtools/swagger-parser/lib/validators/spec.js
var require_spec = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	var util = require_util();
	var swaggerMethods = require_lib$1();
	var primitiveTypes = [
		"array",
		"boolean",
		"integer",
		"number",
		"string"
	];
	var schemaTypes = [
		"array",
		"boolean",
		"integer",
		"number",
		"string",
		"object",
		"null",
		void 0
	];
	module.exports = validateSpec;
	function validateSpec(api) {
		if (api.openapi) return;
		let paths = Object.keys(api.paths || {});
		let operationIds = [];
		for (let pathName of paths) {
			let path = api.paths[pathName];
			let pathId = "/paths" + pathName;
			if (path && pathName.indexOf("/") === 0) validatePath(api, path, pathId, operationIds);
		}
		let definitions = Object.keys(api.definitions || {});
		for (let definitionName of definitions) validateRequiredPropertiesExist(api.definitions[definitionName], "/definitions/" + definitionName);
	}
	function validatePath(api, path, pathId, operationIds) {
		for (let operationName of swaggerMethods) {
			let operation = path[operationName];
			let operationId = pathId + "/" + operationName;
			if (operation) {
				let declaredOperationId = operation.operationId;
				if (declaredOperationId) {
					if (operationIds.indexOf(declaredOperationId) === -1) operationIds.push(declaredOperationId);
					else throw new SyntaxError(`Validation failed. Duplicate operation id '${declaredOperationId}'`);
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
			if (!combinedParams.some((param) => {
				return param.in === value.in && param.name === value.name;
			})) combinedParams.push(value);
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
		if (bodyParams.length > 1) throw new SyntaxError(`Validation failed. ${operationId} has ${bodyParams.length} body parameters. Only one is allowed.`);
		else if (bodyParams.length > 0 && formParams.length > 0) throw new SyntaxError(`Validation failed. ${operationId} has body parameters and formData parameters. Only one or the other is allowed.`);
	}
	function validatePathParameters(params, pathId, operationId) {
		let placeholders = pathId.match(util.swaggerParamRegExp) || [];
		for (let i = 0; i < placeholders.length; i++) for (let j = i + 1; j < placeholders.length; j++) if (placeholders[i] === placeholders[j]) throw new SyntaxError(`Validation failed. ${operationId} has multiple path placeholders named ${placeholders[i]}`);
		params = params.filter((param) => {
			return param.in === "path";
		});
		for (let param of params) {
			if (param.required !== true) throw new SyntaxError(`Validation failed. Path parameters cannot be optional. Set required=true for the "${param.name}" parameter at ${operationId}`);
			let match = placeholders.indexOf("{" + param.name + "}");
			if (match === -1) throw new SyntaxError(`Validation failed. ${operationId} has a path parameter named "${param.name}", but there is no corresponding {${param.name}} in the path string`);
			placeholders.splice(match, 1);
		}
		if (placeholders.length > 0) throw new SyntaxError(`Validation failed. ${operationId} is missing path parameter(s) for ${placeholders}`);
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
				if (!(operation.consumes || api.consumes || []).some((consume) => {
					return formData.test(consume) || urlEncoded.test(consume);
				})) throw new SyntaxError(`Validation failed. ${operationId} has a file parameter, so it must consume multipart/form-data or application/x-www-form-urlencoded`);
			}
		}
	}
	function checkForDuplicates(params) {
		for (let i = 0; i < params.length - 1; i++) {
			let outer = params[i];
			for (let j = i + 1; j < params.length; j++) {
				let inner = params[j];
				if (outer.name === inner.name && outer.in === inner.in) throw new SyntaxError(`Validation failed. Found multiple ${outer.in} parameters named "${outer.name}"`);
			}
		}
	}
	function validateResponse(code, response, responseId) {
		if (code !== "default" && (code < 100 || code > 599)) throw new SyntaxError(`Validation failed. ${responseId} has an invalid response code (${code})`);
		let headers = Object.keys(response.headers || {});
		for (let headerName of headers) validateSchema(response.headers[headerName], responseId + "/headers/" + headerName, primitiveTypes);
		if (response.schema) {
			let validTypes = schemaTypes.concat("file");
			if (validTypes.indexOf(response.schema.type) === -1) throw new SyntaxError(`Validation failed. ${responseId} has an invalid response schema type (${response.schema.type})`);
			else validateSchema(response.schema, responseId + "/schema", validTypes);
		}
	}
	function validateSchema(schema, schemaId, validTypes) {
		if (validTypes.indexOf(schema.type) === -1) throw new SyntaxError(`Validation failed. ${schemaId} has an invalid type (${schema.type})`);
		if (schema.type === "array" && !schema.items) throw new SyntaxError(`Validation failed. ${schemaId} is an array, so it must include an "items" schema`);
	}
	function validateRequiredPropertiesExist(schema, schemaId) {
		function collectProperties(schemaObj, props) {
			if (schemaObj.properties) {
				for (let property in schemaObj.properties) if (schemaObj.properties.hasOwnProperty(property)) props[property] = schemaObj.properties[property];
			}
			if (schemaObj.allOf) for (let parent of schemaObj.allOf) collectProperties(parent, props);
		}
		if (Array.isArray(schema.type) && !schema.type.includes("object")) return;
		else if (!Array.isArray(schema.type) && schema.type !== "object") return;
		if (schema.required && Array.isArray(schema.required)) {
			let props = {};
			collectProperties(schema, props);
			for (let requiredProperty of schema.required) if (!props[requiredProperty]) throw new SyntaxError(`Validation failed. Property '${requiredProperty}' listed as required but does not exist in '${schemaId}'`);
		}
	}
}));
// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/util/convert-path-to-posix.js
function convertPathToPosix(filePath) {
	if (filePath.startsWith("\\\\?\\")) return filePath;
	return filePath.split(win32Sep).join("/");
}
var win32Sep;
var init_convert_path_to_posix = require_rolldown_runtime.__esmMin((() => {
	win32Sep = "\\";
}));
// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/util/is-windows.js
var isWindowsConst, isWindows;
var init_is_windows = require_rolldown_runtime.__esmMin((() => {
	isWindowsConst = /^win/.test(globalThis.process ? globalThis.process.platform : "");
	isWindows = () => isWindowsConst;
}));
// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/util/url.js
function resolve$1(from, to) {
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
	if (typeof value === "string" && !value.includes("\\")) return value;
	const pathEnd = value.search(/[?#]/);
	return pathEnd < 0 ? convertPathToPosix(value) : convertPathToPosix(value.slice(0, pathEnd)) + value.slice(pathEnd);
}
function safeDecodeURIComponent(value) {
	if (!value.includes("%")) return value;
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
		if (!href || !href.startsWith("http")) try {
			new URL(href);
			return href;
		} catch {
			return "/";
		}
		return href;
	}
	if (typeof process !== "undefined" && process.cwd) {
		const path = process.cwd();
		const lastChar = path.slice(-1);
		if (lastChar === "/" || lastChar === "\\") return path;
		else return path + "/";
	}
	return "/";
}
function getProtocol(path) {
	const match = protocolPattern.exec(path || "");
	if (match) return match[1].toLowerCase();
}
function getExtension(path) {
	const pathEnd = path.search(/[?#]/);
	const pathname = pathEnd >= 0 ? path.substring(0, pathEnd) : path;
	const lastSlash = Math.max(pathname.lastIndexOf("/"), pathname.lastIndexOf("\\"));
	const lastDot = pathname.lastIndexOf(".");
	if (lastDot > lastSlash) return pathname.substring(lastDot).toLowerCase();
	return "";
}
function stripQuery(path) {
	const queryIndex = path.indexOf("?");
	if (queryIndex >= 0) path = path.substring(0, queryIndex);
	return path;
}
function getHash(path) {
	if (!path) return "#";
	const hashIndex = path.indexOf("#");
	if (hashIndex >= 0) return path.substring(hashIndex);
	return "#";
}
function stripHash(path) {
	if (!path) return "";
	const hashIndex = path.indexOf("#");
	if (hashIndex >= 0) path = path.substring(0, hashIndex);
	return path;
}
function isHttp(path) {
	const protocol = getProtocol(path);
	if (protocol === "http" || protocol === "https") return true;
	else if (protocol === void 0) return typeof window !== "undefined";
	else return false;
}
function isUnsafeUrl(path) {
	if (!path || typeof path !== "string") return true;
	const normalizedPath = path.trim().toLowerCase();
	if (!normalizedPath) return true;
	if (normalizedPath.startsWith("javascript:") || normalizedPath.startsWith("vbscript:") || normalizedPath.startsWith("data:")) return true;
	if (normalizedPath.startsWith("file:")) return true;
	if (typeof window !== "undefined" && window.location && window.location.href) return false;
	try {
		const url = new URL(normalizedPath.startsWith("//") ? "http:" + normalizedPath : normalizedPath);
		if (isUnsafeHostname(url.hostname)) return true;
		const port = url.port;
		if (port && isInternalPort(parseInt(port))) return true;
	} catch {
		if (normalizedPath.startsWith("/") && !normalizedPath.startsWith("//")) return false;
		if (containsUnsafeHostname(normalizedPath)) return true;
	}
	return false;
}
async function resolveUrlSafety(path) {
	if (isUnsafeUrl(path)) return { unsafe: true };
	if (typeof path !== "string" || typeof process === "undefined" || !process.versions?.node || typeof window !== "undefined") return { unsafe: false };
	const parsedUrl = new URL(path.startsWith("//") ? `http:${path}` : path);
	if (parsedUrl.protocol !== "http:" && parsedUrl.protocol !== "https:") return { unsafe: false };
	const addresses = await (await import("node:dns/promises")).lookup(normalizeHostname(parsedUrl.hostname), {
		all: true,
		verbatim: true
	});
	if (addresses.length === 0 || addresses.some(({ address }) => isUnsafeHostname(address))) return { unsafe: true };
	return {
		unsafe: false,
		addresses
	};
}
function isUnsafeHostname(hostname) {
	const normalizedHostname = normalizeHostname(hostname);
	if (!normalizedHostname) return true;
	if (normalizedHostname === "localhost" || unsafeDomainSuffixes.some((suffix) => normalizedHostname.endsWith(suffix))) return true;
	const ipv4 = parseIPv4Address(normalizedHostname);
	if (ipv4) return isUnsafeIPv4Address(ipv4);
	const ipv6 = parseIPv6Address(normalizedHostname);
	if (ipv6) return isUnsafeIPv6Address(ipv6);
	return false;
}
function normalizeHostname(hostname) {
	let normalizedHostname = hostname.trim().toLowerCase();
	if (normalizedHostname.startsWith("[") && normalizedHostname.endsWith("]")) normalizedHostname = normalizedHostname.slice(1, -1);
	while (normalizedHostname.endsWith(".")) normalizedHostname = normalizedHostname.slice(0, -1);
	return normalizedHostname;
}
function parseIPv4Address(ip) {
	const parts = ip.split(".");
	if (parts.length !== 4) return;
	const octets = parts.map((part) => {
		if (!/^\d+$/.test(part)) return NaN;
		return Number(part);
	});
	if (octets.some((octet) => !Number.isInteger(octet) || octet < 0 || octet > 255)) return;
	return octets;
}
function isUnsafeIPv4Address([a, b, c, d]) {
	return a === 0 || a === 10 || a === 127 || a === 100 && b >= 64 && b <= 127 || a === 169 && b === 254 || a === 172 && b >= 16 && b <= 31 || a === 192 && b === 0 && c === 0 || a === 192 && b === 168 || a === 198 && (b === 18 || b === 19) || a >= 224 || a === 255 && b === 255 && c === 255 && d === 255;
}
function parseIPv6Address(ip) {
	if (!ip.includes(":")) return;
	let normalizedIP = ip;
	const lastSeparator = normalizedIP.lastIndexOf(":");
	const possibleIPv4 = normalizedIP.slice(lastSeparator + 1);
	if (possibleIPv4.includes(".")) {
		const ipv4 = parseIPv4Address(possibleIPv4);
		if (!ipv4) return;
		const firstGroup = ipv4[0] * 256 + ipv4[1];
		const secondGroup = ipv4[2] * 256 + ipv4[3];
		normalizedIP = `${normalizedIP.slice(0, lastSeparator + 1)}${firstGroup.toString(16)}:${secondGroup.toString(16)}`;
	}
	const halves = normalizedIP.split("::");
	if (halves.length > 2) return;
	const head = parseIPv6Groups(halves[0]);
	const tail = halves.length === 2 ? parseIPv6Groups(halves[1]) : [];
	if (!head || !tail) return;
	if (halves.length === 1) return head.length === 8 ? head : void 0;
	const missingGroups = 8 - head.length - tail.length;
	if (missingGroups < 1) return;
	return [
		...head,
		...Array(missingGroups).fill(0),
		...tail
	];
}
function parseIPv6Groups(groups) {
	if (!groups) return [];
	const parsedGroups = groups.split(":").map((group) => {
		if (!/^[\da-f]{1,4}$/i.test(group)) return NaN;
		return Number.parseInt(group, 16);
	});
	if (parsedGroups.some((group) => !Number.isInteger(group) || group < 0 || group > 65535)) return;
	return parsedGroups;
}
function isUnsafeIPv6Address(groups) {
	if (groups.length !== 8) return false;
	const isUnspecified = groups.every((group) => group === 0);
	const isLoopback = groups.slice(0, 7).every((group) => group === 0) && groups[7] === 1;
	const isUniqueLocal = (groups[0] & 65024) === 64512;
	const isLinkLocal = (groups[0] & 65472) === 65152;
	const isMulticast = (groups[0] & 65280) === 65280;
	if (isUnspecified || isLoopback || isUniqueLocal || isLinkLocal || isMulticast) return true;
	const mappedIPv4 = getMappedIPv4Address(groups);
	return mappedIPv4 ? isUnsafeIPv4Address(mappedIPv4) : false;
}
function getMappedIPv4Address(groups) {
	const firstFiveGroupsAreZero = groups.slice(0, 5).every((group) => group === 0);
	const firstSixGroupsAreZero = firstFiveGroupsAreZero && groups[5] === 0;
	const isIPv4Mapped = firstFiveGroupsAreZero && groups[5] === 65535;
	if (!firstSixGroupsAreZero && !isIPv4Mapped) return;
	return [
		Math.floor(groups[6] / 256),
		groups[6] % 256,
		Math.floor(groups[7] / 256),
		groups[7] % 256
	];
}
function containsUnsafeHostname(value) {
	return value.split(/[\s/?#]+/).map((candidate) => candidate.replace(/^[a-z][\d+.a-z-]*:\/\//i, "").replace(/:\d+$/, "")).filter(Boolean).some((candidate) => isUnsafeHostname(candidate));
}
function isInternalPort(port) {
	return [
		22,
		23,
		25,
		53,
		135,
		139,
		445,
		993,
		995,
		1433,
		1521,
		3306,
		3389,
		5432,
		5900,
		6379,
		8080,
		8443,
		9200,
		27017
	].includes(port);
}
function isFileSystemPath(path) {
	if (typeof window !== "undefined" || typeof process !== "undefined" && "browser" in process && process.browser) return false;
	const protocol = getProtocol(path);
	return protocol === void 0 || protocol === "file";
}
function fromFileSystemPath(path) {
	if (isWindows()) {
		const projectDir = cwd();
		const upperPath = path.toUpperCase();
		const posixUpper = convertPathToPosix(projectDir).toUpperCase();
		const hasProjectDir = upperPath.includes(posixUpper);
		const hasProjectUri = upperPath.includes(posixUpper);
		const isAbsolutePath = isAbsoluteWin32Path.test(path) || path.startsWith("http://") || path.startsWith("https://") || path.startsWith("file://");
		if (!(hasProjectDir || hasProjectUri || isAbsolutePath) && !projectDir.startsWith("http")) {
			const join = (a, b) => {
				if (a.endsWith("/") || a.endsWith("\\")) return a + b;
				else return a + "/" + b;
			};
			path = join(projectDir, path);
		}
		path = convertPathToPosix(path);
	}
	path = encodeURI(path);
	for (const [pattern, replacement] of urlEncodePatterns) path = path.replace(pattern, replacement);
	return path;
}
function toFileSystemPath(path, keepFileProtocol) {
	path = path.replace(/%(?![0-9A-Fa-f]{2})/g, "%25");
	for (const [pattern, replacement] of urlDecodePatterns) path = path.replace(pattern, replacement);
	path = decodeURI(path);
	let isFileUrl = path.toLowerCase().startsWith("file://");
	if (isFileUrl) {
		path = path.replace(/^file:\/\//i, "").replace(/^\//, "");
		if (isWindows() && path[1] === "/") path = `${path[0]}:${path.substring(1)}`;
		if (keepFileProtocol) path = "file:///" + path;
		else {
			isFileUrl = false;
			path = isWindows() ? path : "/" + path;
		}
	}
	if (isWindows() && !isFileUrl) {
		path = path.replace(forwardSlashPattern, "\\");
		if (path.match(/^[a-z]:\\/i)) path = path[0].toUpperCase() + path.substring(1);
	}
	return path;
}
function safePointerToPath(pointer) {
	pointer = safeDecodeURIComponent(pointer);
	if (pointer.length <= 1 || pointer[0] !== "#" || pointer[1] !== "/") return [];
	return pointer.slice(2).split("/").map((value) => {
		return value.replace(jsonPointerSlash, "/").replace(jsonPointerTilde, "~");
	});
}
var forwardSlashPattern, protocolPattern, jsonPointerSlash, jsonPointerTilde, isAbsoluteWin32Path, urlEncodePatterns, urlDecodePatterns, unsafeDomainSuffixes, parse$2;
var init_url = require_rolldown_runtime.__esmMin((() => {
	init_convert_path_to_posix();
	init_is_windows();
	forwardSlashPattern = /\//g;
	protocolPattern = /^([a-z][a-z0-9+.-]+):/i;
	jsonPointerSlash = /~1/g;
	jsonPointerTilde = /~0/g;
	isAbsoluteWin32Path = /^[a-zA-Z]:[\\/]/;
	urlEncodePatterns = [[/\?/g, "%3F"], [/#/g, "%23"]];
	urlDecodePatterns = [
		[/%23/gi, "#"],
		[/%24/gi, "$"],
		[/%26/gi, "&"],
		[/%2C/gi, ","],
		[/%3F/gi, "?"],
		[/%40/gi, "@"]
	];
	unsafeDomainSuffixes = [
		".localhost",
		".local",
		".internal",
		".intranet",
		".corp",
		".home",
		".lan"
	];
	parse$2 = (u) => new URL(u);
}));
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
require_rolldown_runtime.__esmMin((() => {}));
// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/util/schema-resources.js
function getSchemaBasePath(basePath, value, legacyId) {
	const schemaId = getSchemaId(value, legacyId);
	return schemaId ? resolve$1(basePath, schemaId) : basePath;
}
function usesDynamicIdScope(value) {
	if (!isObject(value) || ArrayBuffer.isView(value)) return false;
	if (getSchemaId(value)) return true;
	const schema = value.$schema;
	if (typeof schema === "string" && (schema.includes("draft-04/") || schema.includes("draft-06/") || schema.includes("draft-07/") || schema.includes("draft/2019-09/") || schema.includes("draft/2020-12/") || schema.includes("oas/3.1/"))) return true;
	const openapi = value.openapi;
	return typeof openapi === "string" && /^3\.1(?:\.|$)/.test(openapi);
}
function registerSchemaResources($refs, basePath, value, pathType, dynamicIdScope = false) {
	if (!dynamicIdScope) return;
	walkSchema(value, basePath, dynamicIdScope, (node, sourcePath, scopeBase, legacyId, parentBase) => {
		if (scopeBase !== parentBase) $refs._addAlias(scopeBase, node, pathType, dynamicIdScope, legacyId, sourcePath);
	});
}
function walkSchema(value, basePath, dynamicIdScope, onObject) {
	const seenByScope = new Map();
	const parents = dynamicIdScope ? new Set() : void 0;
	function visit(node, path, parentBase, inheritedLegacyId) {
		if (parents?.has(node)) return;
		const legacyId = dynamicIdScope && getSchemaIdMode(node, inheritedLegacyId);
		const scopeBase = dynamicIdScope ? getSchemaBasePath(parentBase, node, inheritedLegacyId) : parentBase;
		const scopeKey = dynamicIdScope ? `${legacyId}:${scopeBase}` : scopeBase;
		let seen = seenByScope.get(scopeKey);
		if (!seen) {
			seen = new Set();
			seenByScope.set(scopeKey, seen);
		}
		if (seen.has(node)) return;
		seen.add(node);
		parents?.add(node);
		onObject(node, path, scopeBase, legacyId, parentBase);
		for (const key of Object.keys(node)) {
			const child = node[key];
			if (isObject(child) && !ArrayBuffer.isView(child)) visit(child, path + "/" + encodePointerToken(key), scopeBase, legacyId);
		}
		parents?.delete(node);
	}
	if (isObject(value) && !ArrayBuffer.isView(value)) visit(value, basePath + "#", basePath);
}
function getSchemaId(value, inheritedLegacyId) {
	if (!isObject(value)) return;
	const legacyId = getSchemaIdMode(value, inheritedLegacyId);
	const schemaId = legacyId === "draft-04" ? value.id : value.$id;
	if (typeof schemaId === "string" && schemaId.length > 0) {
		if (inheritedLegacyId !== void 0 && legacyId && typeof value.$ref === "string" && value.$ref.length > 0) return;
		return schemaId;
	}
}
function getSchemaIdMode(value, inheritedLegacyId = false) {
	if (!isObject(value)) return inheritedLegacyId;
	const schema = value.$schema;
	if (typeof schema === "string") {
		if (schema.includes("draft-04/")) return "draft-04";
		if (schema.includes("draft-06/")) return "draft-06";
		if (schema.includes("draft-07/")) return "draft-07";
		if (schema.includes("draft/2019-09/") || schema.includes("draft/2020-12/") || schema.includes("oas/3.1/")) return false;
	}
	const openapi = value.openapi;
	if (typeof openapi === "string" && /^3\.1(?:\.|$)/.test(openapi)) return false;
	return inheritedLegacyId;
}
var init_schema_resources = require_rolldown_runtime.__esmMin((() => {
	init_url();
}));
// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/util/reference-location.js
function rememberScalarSource(options, parent, key, source) {
	let parents = scalarSources.get(options);
	if (!parents) {
		parents = new WeakMap();
		scalarSources.set(options, parents);
	}
	let sources = parents.get(parent);
	if (!sources) {
		sources = new Map();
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
function locateChild$1(owner, parent, key, value) {
	if (parent.child) return parent.child(key, value);
	const known = getReferenceLocation(owner, value);
	if (known) return known;
	const legacyIdScope = getSchemaIdMode(value, parent.legacyIdScope);
	const scopeBase = parent.dynamicIdScope && isObject(value) && !ArrayBuffer.isView(value) ? getSchemaBasePath(parent.scopeBase, value, legacyIdScope) : parent.scopeBase;
	return {
		value,
		path: (parent.path.includes("#") ? parent.path : parent.path + "#") + "/" + encodePointerToken(key),
		scopeBase,
		dynamicIdScope: parent.dynamicIdScope,
		legacyIdScope
	};
}
function locateMergedValue(owner, value, target, source, mergeKeys, ignoreSourceRef = true) {
	if (!isObject(value) || !isObject(target.value) || !isObject(source.value)) return {
		...target,
		value
	};
	const targetObject = target.value;
	const sourceObject = source.value;
	const location = {
		...!ignoreSourceRef && Object.hasOwn(sourceObject, "$ref") ? source : target,
		value,
		child(key, childValue) {
			if (!((!ignoreSourceRef || key !== "$ref") && Object.hasOwn(sourceObject, key))) return locateChild$1(owner, target, key, childValue);
			if (!mergeKeys || !isObject(childValue)) return locateChild$1(owner, source, key, childValue);
			const sourceValue = sourceObject[key];
			const sourceChild = locateChild$1(owner, source, key, sourceValue);
			if (!isObject(sourceValue) || Array.isArray(sourceValue)) return {
				...sourceChild,
				value: childValue
			};
			const targetValue = Object.hasOwn(targetObject, key) ? targetObject[key] : void 0;
			if (isObject(targetValue) && !Array.isArray(targetValue)) return getReferenceLocation(owner, childValue) || locateMergedValue(owner, childValue, locateChild$1(owner, target, key, targetValue), sourceChild, true, false);
			return {
				...sourceChild,
				value: childValue
			};
		}
	};
	let locations = mergedLocations.get(owner);
	if (!locations) {
		locations = new WeakMap();
		mergedLocations.set(owner, locations);
	}
	locations.set(value, location);
	return location;
}
var mergedLocations, scalarSources;
var init_reference_location = require_rolldown_runtime.__esmMin((() => {
	init_schema_resources();
	init_url();
	mergedLocations = new WeakMap();
	scalarSources = new WeakMap();
}));
// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/util/errors.js
function toJSON() {
	const pojo = {
		name: this.name,
		message: this.message
	};
	for (const key of getDeepKeys(this, ["name", "message"])) if (typeof key === "string") {
		const value = Reflect.get(this, key);
		const type = typeof value;
		if (!nonJsonTypes.includes(type)) pojo[key] = value;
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
	for (const key of omit.concat(protectedProps)) uniqueKeys.delete(key);
	return uniqueKeys;
}
function formatSource(path) {
	if (isFileSystemPath(path)) return toFileSystemPath(path);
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
	if (err.path === null) err.path = [];
	return err;
}
var nonJsonTypes, protectedProps, objectPrototype, JSONParserError, JSONParserErrorGroup, ParserError, UnmatchedParserError, ResolverError, UnmatchedResolverError, MissingPointerError, TimeoutError, InvalidPointerError;
var init_errors = require_rolldown_runtime.__esmMin((() => {
	init_url();
	nonJsonTypes = [
		"function",
		"symbol",
		"undefined"
	];
	protectedProps = [
		"constructor",
		"prototype",
		"__proto__"
	];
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
	JSONParserErrorGroup = class JSONParserErrorGroup extends Error {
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
			const footprints = new Set();
			const refs = [...Object.values(parser.$refs._$refs), ...Object.values(parser.$refs._aliases)];
			for (const $ref of refs) if ($ref.errors) {
				for (const error of $ref.errors) if (!footprints.has(error.footprint)) {
					footprints.add(error.footprint);
					errors.push(error);
				}
			}
			return errors;
		}
		get errors() {
			return JSONParserErrorGroup.getParserErrors(this.files);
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
			if ("code" in ex) this.ioErrorCode = String(ex.code);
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
}));
// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/pointer.js
function safelyDecodeURI$1(value) {
	try {
		return decodeURI(value);
	} catch {
		return value;
	}
}
function resolvePointerTarget(pointer, reference) {
	return resolve$1(pointer.location.dynamicIdScope ? pointer.scopeBase : pointer.location.path || pointer.path, reference);
}
function resolveIf$Ref(pointer, options, nextToken, pathFromRoot, visitedRefPaths = new Set(), firstRefPath) {
	let pathChanged = false;
	let currentPathFromRoot = pathFromRoot;
	const addedPaths = [];
	try {
		while ($Ref.isAllowed$Ref(pointer.value, options)) {
			const extended = $Ref.isExtended$Ref(pointer.value);
			const sourceValue = pointer.value;
			const parentPath = pointer.path;
			const $refPath = firstRefPath ?? resolvePointerTarget(pointer, sourceValue.$ref);
			firstRefPath = void 0;
			if ($refPath === pointer.path && !isRootPath(currentPathFromRoot)) {
				pointer.circular = true;
				pointer.chainCircular = true;
				return pathChanged;
			}
			if ($refPath === (typeof currentPathFromRoot === "string" ? resolve$1(pointer.$ref.$refs._getRoot().path, currentPathFromRoot) : currentPathFromRoot) && $refPath !== pointer.path) {
				pointer.chainCircular = true;
				return pathChanged;
			}
			if (visitedRefPaths.has($refPath)) {
				pointer.chainCircular = true;
				return pathChanged;
			}
			const maxDepth = options?.dereference?.maxDepth ?? 500;
			if (visitedRefPaths.size >= maxDepth) throw new RangeError(`Maximum dereference depth (${maxDepth}) exceeded at ${pointer.path}. This likely indicates an extremely deep or recursive schema. You can increase this limit with the dereference.maxDepth option.`);
			visitedRefPaths.add($refPath);
			addedPaths.push($refPath);
			const resolved = pointer.$ref.$refs._resolve($refPath, parentPath, options, visitedRefPaths, extended);
			if (resolved === null) return pathChanged;
			pointer.indirections += resolved.indirections + 1;
			pointer.chainCircular ||= resolved.circular || resolved.chainCircular;
			if (extended) {
				if (pointer.chainCircular) return pathChanged;
				if (nextToken !== void 0 && (resolved.value === null || typeof resolved.value !== "object") && Object.hasOwn(sourceValue, nextToken)) return pathChanged;
				pointer.value = $Ref.dereference(sourceValue, resolved.value, options);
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
		for (const path of addedPaths) visitedRefPaths.delete(path);
	}
}
function isArrayIndex(token) {
	return /^(?:0|[1-9]\d*)$/.test(token) && Number(token) < 2 ** 32 - 1;
}
function hasOwnToken(value, token) {
	return Object.hasOwn(value, token) && (!Array.isArray(value) || isArrayIndex(token));
}
function setValue(pointer, token, value) {
	if (!isObject(pointer.value)) throw new JSONParserError(`Error assigning $ref pointer "${pointer.path}". \nCannot set "${token}" of a non-object.`);
	if (Array.isArray(pointer.value)) {
		if (token === "-") token = String(pointer.value.length);
		if (!isArrayIndex(token)) throw new JSONParserError(`Error assigning $ref pointer "${pointer.path}". \nInvalid array index "${token}".`);
	}
	pointer.value[token] = value;
	return value;
}
function assertSafeSetTokens(pointerPath, tokens) {
	for (const token of tokens) if (unsafeSetTokens.has(token)) throw new JSONParserError(`Error assigning $ref pointer "${pointerPath}". \nUnsafe JSON Pointer token "${token}" cannot be used for assignment.`);
}
function unwrapOrThrow(value) {
	if (isHandledError(value)) throw value;
	return value;
}
function isRootPath(pathFromRoot) {
	return typeof pathFromRoot == "string" && Pointer.parse(pathFromRoot).length == 0;
}
function isAliasedResource($ref) {
	return Boolean($ref.path && $ref.path in $ref.$refs._aliases);
}
var nullSymbol, escapedSlash, escapedTilde, unsafeSetTokens, Pointer;
var init_pointer = require_rolldown_runtime.__esmMin((() => {
	init_ref();
	init_url();
	init_errors();
	init_schema_resources();
	init_reference_location();
	nullSymbol = Symbol("null");
	escapedSlash = /~1/g;
	escapedTilde = /~0/g;
	unsafeSetTokens = new Set([
		"__proto__",
		"constructor",
		"prototype"
	]);
	Pointer = class Pointer {
		$ref;
		path;
		originalPath;
		scopeBase;
		legacyIdScope;
		location;
		value;
		circular;
		chainCircular;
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
		resolve(obj, options, pathFromRoot, visitedRefPaths = new Set(), resolveFinalReference = true) {
			const tokens = Pointer.parse(this.path, this.originalPath);
			const found = [];
			this.start(obj);
			for (let i = 0; i < tokens.length; i++) {
				const wasCircular = this.circular;
				const wasChainCircular = this.chainCircular;
				const isExtendedRef = $Ref.isExtended$Ref(this.value);
				if (resolveIf$Ref(this, options, tokens[i], pathFromRoot, visitedRefPaths)) this.path = Pointer.join(this.path, tokens.slice(i));
				else if (isExtendedRef) {
					this.circular = wasCircular;
					this.chainCircular = wasChainCircular;
				}
				const token = tokens[i];
				const parent = this.value;
				if (parent === null || typeof parent !== "object" && typeof parent !== "function") {
					this.value = null;
					const path = this.$ref.path || "";
					const targetRef = this.path.replace(path, "");
					const targetFound = Pointer.join("", found);
					const parentPath = pathFromRoot?.replace(path, "");
					throw new MissingPointerError(token, safelyDecodeURI$1(this.originalPath), targetRef, targetFound, parentPath);
				}
				if (!hasOwnToken(parent, token) || parent[token] === void 0 || parent[token] === null && i === tokens.length - 1) {
					let didFindSubstringSlashMatch = false;
					for (let j = tokens.length - 1; j > i; j--) {
						const joinedToken = tokens.slice(i, j + 1).join("/");
						if (hasOwnToken(parent, joinedToken) && parent[joinedToken] !== void 0) {
							this.value = parent[joinedToken];
							this.setLocation(locateChild$1(this.$ref.$refs, this.location, joinedToken, this.value));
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
						this.setLocation(locateChild$1(this.$ref.$refs, this.location, token, null));
						this.chainCircular = wasChainCircular;
						continue;
					}
					this.value = null;
					const path = this.$ref.path || "";
					const targetRef = this.path.replace(path, "");
					const targetFound = Pointer.join("", found);
					const parentPath = pathFromRoot?.replace(path, "");
					throw new MissingPointerError(token, safelyDecodeURI$1(this.originalPath), targetRef, targetFound, parentPath);
				} else {
					const child = parent[token];
					const source = options && i < tokens.length - 1 && (child === null || typeof child !== "object") ? getScalarSource(options, parent, token) : void 0;
					this.value = source ?? child;
				}
				this.chainCircular = wasChainCircular;
				found.push(token);
				this.setLocation(locateChild$1(this.$ref.$refs, this.location, token, this.value));
			}
			if (resolveFinalReference && $Ref.is$Ref(this.value)) {
				const target = resolvePointerTarget(this, this.value.$ref);
				resolveIf$Ref(this, options, void 0, pathFromRoot, visitedRefPaths, target);
			}
			return this;
		}
		set(obj, value, options) {
			const tokens = Pointer.parse(this.path);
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
				if ((isObject(this.value) || typeof this.value === "function") && hasOwnToken(this.value, token) && this.value[token] !== void 0) this.value = this.value[token];
				else this.value = setValue(this, token, {});
				this.setLocation(locateChild$1(this.$ref.$refs, this.location, token, this.value));
			}
			token = tokens[tokens.length - 1];
			resolveIf$Ref(this, options, token);
			setValue(this, token, value);
			return obj;
		}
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
		setLocation(location) {
			this.location = location;
			this.scopeBase = location.scopeBase;
			this.legacyIdScope = location.legacyIdScope;
		}
		static parse(path, originalPath) {
			const pointer = safeDecodeURIComponent(getHash(path).substring(1));
			if (!pointer) return [];
			if (pointer[0] !== "/") throw new InvalidPointerError(pointer, originalPath === void 0 ? path : originalPath);
			const tokens = pointer.slice(1).split("/");
			if (pointer.includes("~")) for (let i = 0; i < tokens.length; i++) tokens[i] = tokens[i].replace(escapedSlash, "/").replace(escapedTilde, "~");
			return tokens;
		}
		static join(base, tokens) {
			if (base.indexOf("#") === -1) base += "#";
			if (typeof tokens === "string") return base + "/" + encodePointerToken(tokens);
			for (const token of tokens) base += "/" + encodePointerToken(token);
			return base;
		}
	};
}));
// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/ref.js
function safelyDecodeURI(value) {
	try {
		return decodeURI(value);
	} catch {
		return value;
	}
}
function deepMerge(target, source) {
	if (!isObject(target)) return source;
	if (!isObject(source)) return source;
	if (Array.isArray(source) || Array.isArray(target)) return cloneEnumerableProperties(source);
	const output = cloneEnumerableProperties(target);
	for (const key of Object.keys(source)) {
		const sourceValue = source[key];
		let mergedValue;
		if (!isObject(sourceValue)) mergedValue = sourceValue;
		else if (Array.isArray(sourceValue)) mergedValue = cloneEnumerableProperties(sourceValue);
		else mergedValue = deepMerge(Object.hasOwn(target, key) ? target[key] : void 0, sourceValue);
		defineDataProperty$1(output, key, mergedValue);
	}
	return output;
}
function cloneEnumerableProperties(value) {
	const clone = Array.isArray(value) ? new Array(value.length) : {};
	for (const key of Object.keys(value)) defineDataProperty$1(clone, key, value[key]);
	return clone;
}
function defineDataProperty$1(target, key, value) {
	Object.defineProperty(target, key, {
		configurable: true,
		enumerable: true,
		value,
		writable: true
	});
}
var $Ref;
var init_ref = require_rolldown_runtime.__esmMin((() => {
	init_reference_location();
	init_pointer();
	init_errors();
	init_url();
	$Ref = class $Ref {
		path;
		sourcePath;
		value;
		$refs;
		pathType;
		dynamicIdScope = false;
		legacyIdScope = false;
		errors = [];
		constructor($refs, path) {
			this.path = path;
			this.$refs = $refs;
		}
		addError(err) {
			const existingErrors = this.errors.map(({ footprint }) => footprint);
			if ("errors" in err) this.errors.push(...err.errors.map(normalizeError).filter(({ footprint }) => !existingErrors.includes(footprint)));
			else if (!existingErrors.includes(err.footprint)) this.errors.push(normalizeError(err));
		}
		exists(path, options) {
			try {
				this.resolve(path, options);
				return true;
			} catch {
				return false;
			}
		}
		get(path, options) {
			return this.resolve(path, options)?.value;
		}
		resolve(path, options, friendlyPath, pathFromRoot, visitedRefPaths, resolveFinalReference = true) {
			const pointer = new Pointer(this, path, friendlyPath);
			try {
				const resolved = pointer.resolve(this.value, options, pathFromRoot, visitedRefPaths, resolveFinalReference);
				if (resolved.value === nullSymbol) resolved.value = null;
				return resolved;
			} catch (err) {
				if (!options || !options.continueOnError || !isHandledError(err)) throw err;
				if (err.path === null) err.path = safePointerToPath(getHash(pathFromRoot));
				if (err instanceof InvalidPointerError) err.source = safelyDecodeURI(stripHash(pathFromRoot || friendlyPath || path));
				this.addError(err);
				return null;
			}
		}
		set(path, value) {
			const pointer = new Pointer(this, path);
			this.value = pointer.set(this.value, value);
			if (this.value === nullSymbol) this.value = null;
		}
		static is$Ref(value) {
			return isObject(value) && "$ref" in value && typeof value.$ref === "string" && value.$ref.length > 0;
		}
		static isExternal$Ref(value) {
			return $Ref.is$Ref(value) && value.$ref[0] !== "#";
		}
		static isAllowed$Ref(value, options) {
			if (this.is$Ref(value)) {
				if (value.$ref.substring(0, 2) === "#/" || /^#%2f/i.test(value.$ref) || value.$ref === "#") return true;
				else if (value.$ref[0] !== "#" && (!options || options.resolve?.external)) return true;
			}
			return false;
		}
		static isExtended$Ref(value) {
			return $Ref.is$Ref(value) && Object.keys(value).length > 1;
		}
		static dereference($ref, resolvedValue, options) {
			if (isObject(resolvedValue) && $Ref.isExtended$Ref($ref)) {
				const merged = {};
				for (const key of Object.keys($ref)) if (key !== "$ref") defineDataProperty$1(merged, key, $ref[key]);
				const mergeKeys = options?.dereference?.mergeKeys ?? true;
				for (const key of Object.keys(resolvedValue)) if (!Object.hasOwn(merged, key)) defineDataProperty$1(merged, key, resolvedValue[key]);
				else if (mergeKeys && typeof merged[key] === "object" && merged[key] !== null && typeof resolvedValue[key] === "object" && resolvedValue[key] !== null) defineDataProperty$1(merged, key, deepMerge(resolvedValue[key], merged[key]));
				return merged;
			} else return resolvedValue;
		}
	};
}));
// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/refs.js
function getPaths($refs, types) {
	let paths = Object.keys($refs);
	if (types.length > 0 && types[0]) paths = paths.filter((key) => {
		const type = $refs[key].pathType;
		return type !== void 0 && types.includes(type);
	});
	return paths.map((path) => {
		return {
			encoded: path,
			decoded: $refs[path].pathType === "file" ? toFileSystemPath(path, true) : path
		};
	});
}
var $Refs;
var init_refs = require_rolldown_runtime.__esmMin((() => {
	init_ref();
	init_url();
	init_convert_path_to_posix();
	$Refs = class {
		circular = false;
		paths(...types) {
			return getPaths(this._$refs, types.flat()).map((path) => {
				return convertPathToPosix(path.decoded);
			});
		}
		values(...types) {
			const $refs = this._$refs;
			return getPaths($refs, types.flat()).reduce((obj, path) => {
				obj[convertPathToPosix(path.decoded)] = $refs[path.encoded].value;
				return obj;
			}, {});
		}
		exists(path, options) {
			try {
				return this._resolve(path, "", options) !== null;
			} catch {
				return false;
			}
		}
		get(path, options) {
			return this._resolve(path, "", options)?.value;
		}
		set(path, value) {
			const absPath = resolve$1(this._getRoot().path, path);
			const $ref = this._getRef(absPath);
			if (!$ref) throw new Error(`Error resolving $ref pointer "${path}". \n"${stripHash(absPath)}" not found.`);
			$ref.set(absPath, value);
		}
		_get$Ref(path) {
			path = resolve$1(this._getRoot().path, path);
			return this._getRef(path);
		}
		_add(path) {
			const withoutHash = stripHash(path);
			const $ref = new $Ref(this, withoutHash);
			this._$refs[withoutHash] = $ref;
			this._root$Ref = this._root$Ref || $ref;
			return $ref;
		}
		_addAlias(path, value, pathType, dynamicIdScope = false, legacyIdScope = false, sourcePath) {
			const withoutHash = stripHash(path);
			if (!withoutHash || this._$refs[withoutHash] || this._aliases[withoutHash]) return this._$refs[withoutHash] || this._aliases[withoutHash];
			const $ref = new $Ref(this, withoutHash);
			$ref.pathType = pathType;
			$ref.value = value;
			$ref.dynamicIdScope = dynamicIdScope;
			$ref.legacyIdScope = legacyIdScope;
			$ref.sourcePath = sourcePath;
			this._aliases[withoutHash] = $ref;
			return $ref;
		}
		_resolve(path, pathFromRoot, options, visitedRefPaths, resolveFinalReference = true) {
			const absPath = resolve$1(this._getRoot().path, path);
			const $ref = this._getRef(absPath);
			if (!$ref) throw new Error(`Error resolving $ref pointer "${path}". \n"${stripHash(absPath)}" not found.`);
			return $ref.resolve(absPath, options, path, pathFromRoot, visitedRefPaths, resolveFinalReference);
		}
		_$refs = {};
		_aliases = {};
		_root$Ref = null;
		_getRoot() {
			if (!this._root$Ref) throw new Error("No root document has been registered.");
			return this._root$Ref;
		}
		toJSON = () => this.values();
		_getRef(path) {
			const withoutHash = stripHash(path);
			return this._$refs[withoutHash] || this._aliases[withoutHash];
		}
	};
}));
// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/util/plugins.js
function all(plugins) {
	const result = [];
	for (const [name, plugin] of Object.entries(plugins ?? {})) if (plugin && typeof plugin === "object") result.push(Object.assign(plugin, { name }));
	return result;
}
function filter(plugins, method, file, $refs) {
	return plugins.filter((plugin) => {
		const value = plugin[method];
		if (typeof value === "function") return value.call(plugin, file, void 0, $refs);
		if (value instanceof RegExp) {
			value.lastIndex = 0;
			const matches = value.test(file.url);
			value.lastIndex = 0;
			return matches;
		}
		if (typeof value === "string") return value === file.extension;
		if (Array.isArray(value)) return value.includes(file.extension);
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
	return new Promise((resolve, reject) => {
		runNextPlugin();
		function runNextPlugin() {
			const plugin = plugins[index++];
			if (!plugin) return reject(lastError);
			let settled = false;
			function fail(error) {
				if (!settled) {
					settled = true;
					lastError = {
						plugin,
						error
					};
					runNextPlugin();
				}
			}
			function succeed(result) {
				if (!settled) {
					settled = true;
					resolve({
						plugin,
						result
					});
				}
			}
			const callback = (...[error, result]) => {
				if (error) fail(error);
				else succeed(result);
			};
			try {
				const action = plugin[method];
				const result = typeof action === "function" ? action.call(plugin, file, callback, $refs) : action;
				if (isThenable(result)) result.then(succeed, fail);
				else if (result !== void 0) succeed(result);
				else if (!settled && !acceptsCallback(action)) fail(new Error("No promise has been returned or callback has been called."));
			} catch (e) {
				fail(e);
			}
		}
	});
}
function acceptsCallback(value) {
	return typeof value === "function" && value.length >= 2;
}
require_rolldown_runtime.__esmMin((() => {}));
// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/parse.js
async function parse$1(target, $refs, options) {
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
		if (referenceHashIndex >= 0) reference = reference.substring(0, referenceHashIndex);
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
		const parser = await parseFile(Object.assign(file, { data: resolver.result }), options, $refs);
		$ref.value = parser.result;
		$ref.dynamicIdScope = usesDynamicIdScope($ref.value);
		$ref.legacyIdScope = getSchemaIdMode($ref.value);
		registerSchemaResources($refs, $ref.path, $ref.value, $ref.pathType, $ref.dynamicIdScope);
		return parser.result;
	} catch (err) {
		if (isHandledError(err)) $ref.value = err;
		throw err;
	}
}
async function readFile(file, options, $refs, resolvers) {
	sort(resolvers);
	try {
		return await run(resolvers, "read", file, $refs);
	} catch (err) {
		if (!err && options.continueOnError) throw new UnmatchedResolverError(file.url);
		else if (!err || typeof err !== "object" || !("error" in err)) throw new SyntaxError(`Unable to resolve $ref pointer "${file.url}"`, { cause: err });
		else if (err.error instanceof ResolverError) throw err.error;
		else {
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
		if (!parser.plugin.allowEmpty && isEmpty(parser.result)) throw new SyntaxError(`Error parsing "${file.url}" as ${parser.plugin.name}. \nParsed value is empty`);
		else return parser;
	} catch (err) {
		if (!err && options.continueOnError) throw new UnmatchedParserError(file.url);
		else if (getErrorMessage(err)?.startsWith("Error parsing")) throw err;
		else if (!err || typeof err !== "object" || !("error" in err)) throw new SyntaxError(`Unable to parse ${file.url}`, { cause: err });
		else if (err.error instanceof ParserError) throw err.error;
		else throw new ParserError(getErrorMessage(err.error) ?? String(err.error), file.url, { cause: err.error });
	}
}
function isEmpty(value) {
	return value === void 0 || value === null || typeof value === "object" && Object.keys(value).length === 0 || typeof value === "string" && value.trim().length === 0 || Buffer.isBuffer(value) && value.length === 0;
}
var init_parse = require_rolldown_runtime.__esmMin((() => {
	init_url();
	init_schema_resources();
	init_errors();
}));
// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/parsers/json.js
var json_default;
var init_json = require_rolldown_runtime.__esmMin((() => {
	init_errors();
	json_default = {
		order: 100,
		allowEmpty: true,
		canParse: ".json",
		allowBOM: true,
		async parse(file) {
			let data = file.data;
			if (Buffer.isBuffer(data)) data = data.toString();
			if (typeof data === "string") {
				if (data.trim().length === 0) return;
				if (this.allowBOM && data.charCodeAt(0) === 65279) data = data.slice(1);
				try {
					return JSON.parse(data);
				} catch (e) {
					throw new ParserError(getErrorMessage(e) ?? String(e), file.url);
				}
			} else return data;
		}
	};
}));
// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/parsers/yaml.js
var legacyDefaultSchema, yaml_default;
var init_yaml = require_rolldown_runtime.__esmMin((() => {
	init_errors();
	require_js_yaml.init_js_yaml();
	legacyDefaultSchema = require_js_yaml.CORE_SCHEMA.withTags(require_js_yaml.timestampTag, require_js_yaml.mergeTag, require_js_yaml.binaryTag, require_js_yaml.omapTag, require_js_yaml.pairsTag, require_js_yaml.setTag);
	yaml_default = {
		order: 200,
		allowEmpty: true,
		canParse: [
			".yaml",
			".yml",
			".json"
		],
		async parse(file) {
			let data = file.data;
			if (Buffer.isBuffer(data)) data = data.toString();
			if (typeof data === "string") try {
				return require_js_yaml.load(data, { schema: require_js_yaml.CORE_SCHEMA });
			} catch {
				try {
					return require_js_yaml.load(data, { schema: legacyDefaultSchema });
				} catch (e) {
					try {
						if (require_js_yaml.loadAll(data, { schema: require_js_yaml.CORE_SCHEMA }).length === 0) return;
					} catch {}
					throw new ParserError(getErrorMessage(e) || "Parser Error", file.url);
				}
			}
			else return data;
		}
	};
}));
// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/parsers/text.js
var TEXT_REGEXP, text_default;
var init_text = require_rolldown_runtime.__esmMin((() => {
	init_errors();
	TEXT_REGEXP = /\.(txt|htm|html|md|xml|js|min|map|css|scss|less|svg)(?:[?#].*)?$/i;
	text_default = {
		order: 300,
		allowEmpty: true,
		encoding: "utf8",
		canParse(file) {
			return (typeof file.data === "string" || Buffer.isBuffer(file.data)) && TEXT_REGEXP.test(file.url);
		},
		parse(file) {
			if (typeof file.data === "string") return file.data;
			else if (Buffer.isBuffer(file.data)) return file.data.toString(this.encoding);
			else throw new ParserError("data is not text", file.url);
		}
	};
}));
// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/parsers/binary.js
function isNumericArrayLike(value) {
	if (!value || typeof value !== "object" || !("length" in value)) return false;
	const { length } = value;
	if (typeof length !== "number" || !Number.isSafeInteger(length) || length < 0) return false;
	for (let i = 0; i < length; i++) if (typeof Reflect.get(value, i) !== "number") return false;
	return true;
}
var BINARY_REGEXP, binary_default;
var init_binary = require_rolldown_runtime.__esmMin((() => {
	BINARY_REGEXP = /\.(jpeg|jpg|gif|png|bmp|ico)(?:[?#].*)?$/i;
	binary_default = {
		order: 400,
		allowEmpty: true,
		canParse(file) {
			return Buffer.isBuffer(file.data) && BINARY_REGEXP.test(file.url);
		},
		parse({ data }) {
			if (Buffer.isBuffer(data)) return data;
			if (data instanceof ArrayBuffer || typeof SharedArrayBuffer !== "undefined" && data instanceof SharedArrayBuffer) return Buffer.from(data);
			if (typeof data === "string" || data instanceof Uint8Array || isNumericArrayLike(data)) return Buffer.from(data);
			if ("type" in data && data.type === "Buffer" && "data" in data && isNumericArrayLike(data.data)) return Buffer.from(data.data);
			throw new TypeError("Expected a string, ArrayBuffer or array of numbers");
		}
	};
}));
// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/resolvers/file.js
var file_default;
var init_file = require_rolldown_runtime.__esmMin((() => {
	init_url();
	init_errors();
	file_default = {
		order: 100,
		canRead(file) {
			return isFileSystemPath(file.url);
		},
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
			if (path.endsWith("/") || path.endsWith("\\")) path = path.slice(0, -1);
			try {
				return await fs.promises.readFile(path);
			} catch (err) {
				const e = err instanceof Error ? err : new Error(String(err));
				e.message = `Error opening file ${path}: ${e.message}`;
				throw new ResolverError(e, path);
			}
		}
	};
}));
// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/resolvers/http.js
function importNodeModule(name) {
	return import(name);
}
async function download(u, httpOptions, _redirects) {
	u = parse$2(u);
	const redirects = _redirects || [];
	redirects.push(u.href);
	let pendingResponse;
	try {
		let resolvedAddresses;
		if (httpOptions.safeUrlResolver) {
			const safety = await resolveUrlSafety(u.href);
			if (safety.unsafe) throw new Error(`Unsafe URL blocked by safeUrlResolver: ${u.href}`);
			resolvedAddresses = safety.addresses;
		}
		pendingResponse = await get(u, httpOptions, resolvedAddresses);
		const res = pendingResponse.response;
		if (res.status >= 400) throw Object.assign(new Error(`HTTP ERROR ${res.status}`), { status: res.status });
		else if (res.status >= 300) {
			if (httpOptions.redirects !== void 0 && redirects.length > httpOptions.redirects) {
				const message = `Error downloading ${redirects[0]}. \nToo many redirects: \n  ${redirects.join(" \n  ")}`;
				throw new ResolverError(Object.assign(new Error(message), { status: res.status }));
			} else {
				const location = res.getHeader("location");
				if (!location) throw Object.assign(new Error(`HTTP ${res.status} redirect with no location header`), { status: res.status });
				const redirectTo = resolve$1(u.href, location);
				return download(redirectTo, parse$2(redirectTo).origin === u.origin ? httpOptions : withoutSensitiveHeaders(httpOptions), redirects);
			}
		} else return await res.readBody(httpOptions.maxContentLength ?? DEFAULT_MAX_CONTENT_LENGTH);
	} catch (err) {
		const cause = err instanceof Error ? err : new Error(String(err));
		const wrappedError = new Error(`Error downloading ${u.href}: ${cause.message}`, { cause });
		if ("code" in cause) Object.assign(wrappedError, { code: cause.code });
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
		return {
			response: resolvedAddresses && resolvedAddresses.length > 0 ? await pinnedGet(u, httpOptions, resolvedAddresses, controller?.signal) : fromFetchResponse(await fetch(u, {
				method: "GET",
				headers: httpOptions.headers || {},
				credentials: httpOptions.withCredentials ? "include" : "same-origin",
				redirect: "manual",
				signal: controller ? controller.signal : null
			})),
			cancelTimeout
		};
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
			if (response.body && !response.bodyUsed) await response.body.cancel().catch(() => void 0);
		}
	};
}
async function readFetchBody(response, maxContentLength) {
	assertContentLengthWithin(response.headers.get("content-length"), maxContentLength);
	if (!response.body) return Buffer.alloc(0);
	const reader = response.body.getReader();
	const chunks = [];
	let received = 0;
	for (;;) {
		const { done, value } = await reader.read();
		if (done) return Buffer.concat(chunks, received);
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
	if (signal) requestOptions.signal = signal;
	const res = await new Promise((resolve, reject) => {
		let receivedResponse = false;
		const req = request(u, requestOptions, (response) => {
			receivedResponse = true;
			resolve(response);
		});
		req.on("error", reject);
		req.on("upgrade", (_response, socket) => {
			socket.destroy();
			reject(new Error("Unexpected HTTP protocol upgrade"));
		});
		req.on("close", () => {
			if (!receivedResponse) reject(new Error("The connection was closed before an HTTP response was received"));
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
			if (!res.destroyed) res.destroy();
		}
	};
}
function pinnedRequestHeaders(headers) {
	const merged = new Headers({
		accept: "*/*",
		"accept-encoding": "gzip, deflate, br",
		"user-agent": "node"
	});
	new Headers(headers ?? void 0).forEach((value, name) => merged.set(name, value));
	for (const name of FORBIDDEN_PINNED_REQUEST_HEADERS) merged.delete(name);
	const result = {};
	merged.forEach((value, name) => {
		result[name] = value;
	});
	return result;
}
async function readIncomingBody(res, maxContentLength, signal) {
	assertContentLengthWithin(res.headers["content-length"], maxContentLength);
	const codings = (res.statusCode === 204 || res.statusCode === 205 ? "" : res.headers["content-encoding"] ?? "").split(",").map((coding) => coding.trim().toLowerCase()).filter((coding) => coding && coding !== "identity");
	if (codings.length > MAX_CONTENT_ENCODINGS) throw new Error(`Too many content-encodings: maximum allowed is ${MAX_CONTENT_ENCODINGS}`);
	for (const coding of codings) if (![
		"gzip",
		"x-gzip",
		"deflate",
		"x-deflate",
		"br",
		"zstd"
	].includes(coding)) throw new Error(`Unsupported content-encoding: ${coding}`);
	const [{ Duplex, Transform, Writable }, { pipeline }, zlib] = await Promise.all([
		importNodeModule("node:stream"),
		importNodeModule("node:stream/promises"),
		importNodeModule("node:zlib")
	]);
	const incompleteBodyError = new Error("The connection was closed before the response body was complete");
	if (res.destroyed) throw res.errored ?? incompleteBodyError;
	const limitSize = () => {
		let received = 0;
		return new Transform({ transform(chunk, _encoding, callback) {
			received += chunk.length;
			callback(received > maxContentLength ? contentTooLargeError(maxContentLength) : null, chunk);
		} });
	};
	const transforms = [limitSize()];
	for (const coding of codings.reverse()) {
		const decoder = coding === "gzip" || coding === "x-gzip" ? zlib.createGunzip() : coding === "deflate" || coding === "x-deflate" ? createDeflateDecoder(zlib, Duplex) : coding === "br" ? zlib.createBrotliDecompress() : zlib.createZstdDecompress();
		transforms.push(decoder, limitSize());
	}
	const chunks = [];
	let received = 0;
	const collector = new Writable({ write(chunk, _encoding, callback) {
		chunks.push(chunk);
		received += chunk.length;
		callback();
	} });
	try {
		await pipeline([
			res,
			...transforms,
			collector
		], signal ? { signal } : {});
	} catch (error) {
		if (error instanceof Error && "code" in error && error.code === "ERR_STREAM_PREMATURE_CLOSE") throw incompleteBodyError;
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
					if (!this.push(decoded)) decoder?.pause();
				});
				decoder.on("end", () => this.push(null));
				decoder.on("error", (error) => this.destroy(error));
			}
			decoder.write(chunk, encoding, callback);
		},
		final(callback) {
			if (decoder) decoder.end(callback);
			else {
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
	if (contentLength && Number(contentLength) > maxContentLength) throw contentTooLargeError(maxContentLength);
}
function contentTooLargeError(maxContentLength) {
	return new Error(`Response body exceeds the maxContentLength of ${maxContentLength} bytes`);
}
function createPinnedLookup(hostname, resolvedAddresses) {
	const expectedHostname = normalizeLookupHostname(hostname);
	const pinnedAddresses = resolvedAddresses.map(({ address, family }) => ({
		address,
		family
	}));
	return (lookupHostname, options, callback) => {
		const normalizedHostname = normalizeLookupHostname(lookupHostname);
		const requestedFamily = options.family === "IPv4" ? 4 : options.family === "IPv6" ? 6 : options.family || 0;
		const candidates = pinnedAddresses.filter(({ family }) => requestedFamily === 0 || family === requestedFamily);
		if (normalizedHostname !== expectedHostname || candidates.length === 0) callback(Object.assign(new Error(`No validated address is available for ${lookupHostname}`), { code: "ENOTFOUND" }), "", 0);
		else if (options.all) callback(null, candidates);
		else {
			const selected = candidates[0];
			callback(null, selected.address, selected.family);
		}
	};
}
function normalizeLookupHostname(hostname) {
	return hostname.replace(/^\[|\]$/g, "").replace(/\.+$/, "").toLowerCase();
}
function withoutSensitiveHeaders(httpOptions) {
	if (!httpOptions.headers) return httpOptions;
	const headers = new Headers(httpOptions.headers);
	headers.delete("authorization");
	headers.delete("proxy-authorization");
	headers.delete("cookie");
	return {
		...httpOptions,
		headers
	};
}
var DEFAULT_MAX_CONTENT_LENGTH, MAX_CONTENT_ENCODINGS, FORBIDDEN_PINNED_REQUEST_HEADERS, httpResolver;
var init_http = require_rolldown_runtime.__esmMin((() => {
	init_url();
	init_errors();
	DEFAULT_MAX_CONTENT_LENGTH = 52428800;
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
		order: 200,
		headers: null,
		timeout: 6e4,
		redirects: 5,
		withCredentials: false,
		safeUrlResolver: true,
		maxContentLength: DEFAULT_MAX_CONTENT_LENGTH,
		canRead(file) {
			return isHttp(file.url) && (!this.safeUrlResolver || !isUnsafeUrl(file.url));
		},
		read(file) {
			const u = parse$2(file.url);
			if (typeof window !== "undefined" && !u.protocol) u.protocol = parse$2(location.href).protocol;
			return download(u, this);
		}
	};
}));
// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/options.js
function getNewOptions(options) {
	const defaults = getJsonSchemaRefParserDefaultOptions();
	merge(defaults, options);
	return defaults;
}
function merge(target, source) {
	if (isMergeable(target) && isMergeable(source)) {
		const keys = Object.keys(source).filter((key) => ![
			"__proto__",
			"constructor",
			"prototype"
		].includes(key));
		for (let i = 0; i < keys.length; i++) {
			const key = keys[i];
			const sourceSetting = source[key];
			const targetSetting = target[key];
			if (isMergeable(sourceSetting)) target[key] = merge(isMergeable(targetSetting) ? targetSetting : {}, sourceSetting);
			else if (sourceSetting !== void 0) target[key] = sourceSetting;
		}
	}
	return target;
}
function isMergeable(val) {
	return val !== null && typeof val === "object" && !Array.isArray(val) && !ArrayBuffer.isView(val) && !(val instanceof RegExp) && !(val instanceof Date);
}
var defaultBundleExcludedPathMatcher, defaultDereferenceExcludedPathMatcher, getJsonSchemaRefParserDefaultOptions;
var init_options = require_rolldown_runtime.__esmMin((() => {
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
			parse: {
				json: { ...json_default },
				yaml: { ...yaml_default },
				text: { ...text_default },
				binary: { ...binary_default }
			},
			resolve: {
				file: { ...file_default },
				http: { ...httpResolver },
				external: true
			},
			continueOnError: false,
			bundle: { excludedPathMatcher: defaultBundleExcludedPathMatcher },
			dereference: {
				circular: true,
				excludedPathMatcher: defaultDereferenceExcludedPathMatcher,
				externalReferenceResolution: "relative",
				mergeKeys: true
			},
			mutateInputSchema: true
		};
	};
}));
// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/normalize-args.js
function hasCallback(args) {
	return typeof args[args.length - 1] === "function";
}
function getCallback(args) {
	if (hasCallback(args)) return args.length === 4 ? args[3] : args.length === 3 ? args[2] : args[1];
}
function normalizeArgs(args, cloneSchema = true) {
	const path = typeof args[0] === "string" ? args[0] : "";
	let schema;
	let settings;
	let callback;
	if (hasCallback(args)) {
		if (args.length === 4) [, schema, settings, callback] = args;
		else {
			schema = typeof args[0] === "string" ? void 0 : args[0];
			if (args.length === 3) [, settings, callback] = args;
			else callback = args[1];
		}
	} else if (args.length === 3) [, schema, settings] = args;
	else {
		schema = typeof args[0] === "string" ? void 0 : args[0];
		settings = args[1];
	}
	const options = getNewOptions(settings);
	if (cloneSchema && !options.mutateInputSchema && typeof schema === "object") schema = structuredClone(schema);
	return {
		path,
		schema,
		options,
		callback
	};
}
var init_normalize_args = require_rolldown_runtime.__esmMin((() => {
	init_options();
}));
// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/resolve-external/reference-path.js
function resolveReferencePath(base, reference, sourcePath, $refs, options) {
	const target = resolve$1(base, reference);
	const sourceDocument = stripHash(sourcePath);
	if (reference.startsWith("#") || !isHttp(sourceDocument) || !isFileSystemPath(target)) return target;
	const targetDocument = stripHash(target);
	const alias = $refs._aliases[targetDocument];
	if (!$refs._$refs[targetDocument] && alias?.sourcePath && !isFileSystemPath(alias.sourcePath)) return target;
	const error = new ResolverError(new Error(`Cannot resolve local file "${targetDocument}" from remote schema "${sourceDocument}"`), sourceDocument);
	error.path = safePointerToPath(getHash(sourcePath));
	if (!options.continueOnError) throw error;
	$refs._$refs[sourceDocument].addError(error);
}
var init_reference_path = require_rolldown_runtime.__esmMin((() => {
	init_url();
	init_errors();
}));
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
		documentLoads: new Map(),
		externalDocuments: new Set(),
		excludedPaths: new Set(),
		unmatched,
		deferred: new Map()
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
		for (const [path, occurrences] of context.deferred) if (context.$refs._aliases[path]) {
			context.deferred.delete(path);
			for (const occurrence of occurrences) ready.push(occurrence.resume());
		}
		if (!ready.length && !context.externalDocuments.size) {
			for (const occurrences of context.deferred.values()) for (const occurrence of occurrences) if (occurrence.crawlSiblings) {
				ready.push(occurrence.crawlSiblings());
				delete occurrence.crawlSiblings;
			}
		}
		if (!ready.length) break;
		await Promise.all(ready);
	}
}
async function crawlOccurrence(occurrence, pathFromRoot, activeObjects, activeReferences, context, matcherAlreadyChecked = false) {
	if (!matcherAlreadyChecked && context.excludedPathMatcher(pathFromRoot, occurrence.value)) {
		markExcludedOrigins(occurrence, context);
		return;
	}
	if (!hasObjectValue(occurrence) || ArrayBuffer.isView(occurrence.value) || hasObject(activeObjects, occurrence.value)) return;
	const value = occurrence.value;
	ensureLocationMetadata(occurrence);
	const nextActiveObjects = {
		value,
		...activeObjects ? { parent: activeObjects } : {}
	};
	if ($Ref.isAllowed$Ref(value, context.options)) {
		const traversed = await crawlReferenceOccurrence(occurrence, value, pathFromRoot, activeReferences, context);
		if (traversed instanceof PendingAlias) {
			const occurrences = context.deferred.get(traversed.path) ?? [];
			const deferred = { resume: () => crawlOccurrence(occurrence, pathFromRoot, activeObjects, activeReferences, context, true) };
			if ($Ref.isExtended$Ref(value)) deferred.crawlSiblings = () => crawlChildren(occurrence, pathFromRoot, nextActiveObjects, activeReferences, context);
			occurrences.push(deferred);
			context.deferred.set(traversed.path, occurrences);
			return;
		}
		if (!traversed && $Ref.isExtended$Ref(value)) await crawlChildren(occurrence, pathFromRoot, nextActiveObjects, activeReferences, context);
		return;
	}
	await crawlChildren(occurrence, pathFromRoot, nextActiveObjects, activeReferences, context);
}
async function crawlChildren(occurrence, pathFromRoot, activeObjects, activeReferences, context) {
	const value = occurrence.value;
	await Promise.all(Object.keys(value).filter((key) => key !== "$ref" || !$Ref.is$Ref(value)).map(async (key) => {
		const childPathFromRoot = Pointer.join(pathFromRoot, key);
		if (occurrence.children) {
			if (requiresChildPrecheck(occurrence, key) && context.excludedPathMatcher(childPathFromRoot, void 0)) {
				markExcludedChildOrigins(occurrence, key, context);
				return;
			}
		} else {
			if (Object.getOwnPropertyDescriptor(value, key)?.get && context.excludedPathMatcher(childPathFromRoot, void 0)) {
				markExcludedChildOrigins(occurrence, key, context);
				return;
			}
			const childValue = value[key];
			const child = locateChildValue(occurrence, key, childValue);
			if (context.excludedPathMatcher(childPathFromRoot, childValue)) {
				markExcludedChildOrigins(occurrence, key, context);
				return;
			}
			await crawlOccurrence(child, childPathFromRoot, activeObjects, activeReferences, context, true);
			return;
		}
		const child = locateChild(occurrence, key);
		if (!child) return;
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
	const external = $Ref.isExternal$Ref(reference);
	const resolutionBase = external && context.options.dereference?.externalReferenceResolution === "root" ? cwd() : referenceLocation.dynamicIdScope ? referenceLocation.scopeBase : referenceLocation.path;
	const resolvedPath = resolveReferencePath(resolutionBase, reference.$ref, referenceLocation.path, context.$refs, context.options);
	if (!resolvedPath || hasReference(activeReferences, resolvedPath)) return false;
	assertReferenceDepth(activeReferences, referenceLocation.path, context.options);
	if (external && !await loadExternalDocument(reference, resolvedPath, resolutionBase, referenceLocation.path, context)) return false;
	const nextActiveReferences = {
		path: resolvedPath,
		depth: (activeReferences?.depth ?? 0) + 1,
		...activeReferences ? { parent: activeReferences } : {}
	};
	const target = await selectTarget(resolvedPath, pathFromRoot, context, nextActiveReferences);
	if (!target || target instanceof PendingAlias) return target ?? false;
	await crawlOccurrence(mergeReferenceOccurrence(source, target, context.options.dereference?.mergeKeys ?? true), pathFromRoot, void 0, nextActiveReferences, context);
	return true;
}
async function loadExternalDocument(reference, resolvedPath, resolutionBase, path, context) {
	const withoutHash = stripHash(resolvedPath);
	const inFlight = context.documentLoads.get(withoutHash);
	if (inFlight) return inFlight;
	const existing = context.$refs._get$Ref(withoutHash);
	if (existing) {
		markPhysicalExternalDocument(withoutHash, context);
		return !isHandledError(existing.value);
	}
	const load = parse$1({
		url: resolvedPath,
		baseUrl: resolutionBase,
		reference: reference.$ref,
		sourcePath: path,
		unmatched: context.unmatched
	}, context.$refs, context.options).then(() => {
		markPhysicalExternalDocument(withoutHash, context);
		return true;
	}).catch((error) => {
		if (!context.options.continueOnError || !isHandledError(error)) throw error;
		if (context.$refs._$refs[withoutHash]) {
			markPhysicalExternalDocument(withoutHash, context);
			error.source = decodeURI(stripHash(path));
			error.path = safePointerToPath(getHash(path));
		}
		return false;
	});
	context.documentLoads.set(withoutHash, load);
	return load;
}
function markPhysicalExternalDocument(documentPath, context) {
	if (context.$refs._$refs[documentPath]) context.externalDocuments.add(documentPath);
}
async function completeExternalDocumentInventory(context) {
	const rootPath = stripHash(context.$refs._getRoot().path);
	const documents = context.externalDocuments.values();
	while (true) {
		if (context.deferred.size) await resumeAliases(context);
		const { value: documentPath, done } = documents.next();
		if (done) return;
		context.externalDocuments.delete(documentPath);
		if (documentPath === rootPath) continue;
		const ref = context.$refs._get$Ref(documentPath);
		if (!ref || isHandledError(ref.value) || isPhysicalPathExcluded(ref.path + "#", ref.value, context)) continue;
		const scopeBase = ref.dynamicIdScope ? getSchemaBasePath(ref.path, ref.value) : ref.path;
		await crawlPhysicalOccurrence(ref.value, ref.path + "#", scopeBase, ref.dynamicIdScope, ref.legacyIdScope, void 0, context);
	}
}
async function crawlPhysicalOccurrence(value, path, scopeBase, dynamicIdScope, legacyIdScope, activeObjects, context) {
	if (context.excludedPaths.has(path) || !isObject(value) || ArrayBuffer.isView(value) || hasObject(activeObjects, value)) return;
	const nextActiveObjects = {
		value,
		...activeObjects ? { parent: activeObjects } : {}
	};
	const tasks = [];
	if ($Ref.isExternal$Ref(value)) {
		const reference = value;
		const resolutionBase = context.options.dereference?.externalReferenceResolution === "root" ? cwd() : dynamicIdScope ? scopeBase : path;
		const resolvedPath = resolveReferencePath(resolutionBase, reference.$ref, path, context.$refs, context.options);
		if (resolvedPath) tasks.push(loadExternalDocument(reference, resolvedPath, resolutionBase, path, context));
	}
	tasks.push(...Object.keys(value).map(async (key) => {
		const childPath = Pointer.join(path, key);
		if (context.excludedPaths.has(childPath)) return;
		if (Object.getOwnPropertyDescriptor(value, key)?.get && isPhysicalPathExcluded(childPath, void 0, context)) return;
		const child = value[key];
		if (isPhysicalPathExcluded(childPath, child, context)) return;
		const childLegacyIdScope = getSchemaIdMode(child, legacyIdScope);
		await crawlPhysicalOccurrence(child, childPath, dynamicIdScope && isObject(child) && !ArrayBuffer.isView(child) ? getSchemaBasePath(scopeBase, child, childLegacyIdScope) : scopeBase, dynamicIdScope, childLegacyIdScope, nextActiveObjects, context);
	}));
	await Promise.all(tasks);
}
function isPhysicalPathExcluded(path, value, context) {
	if (context.excludedPaths.has(path)) return true;
	if (context.excludedPathMatcher(getHash(path), value)) {
		context.excludedPaths.add(normalizePhysicalPath(path));
		return true;
	}
	return false;
}
function markExcludedOrigins(target, context) {
	for (const path of target.originPaths || [target.path]) context.excludedPaths.add(normalizePhysicalPath(path));
}
function markExcludedChildOrigins(parent, key, context) {
	markExcludedOrigins({
		...parent,
		path: Pointer.join(parent.path, key),
		originPaths: (parent.originPaths || [parent.path]).map((path) => Pointer.join(path, key))
	}, context);
}
function normalizePhysicalPath(path) {
	return stripHash(path) + (getHash(path) || "#");
}
async function selectTarget(resolvedPath, pathFromRoot, context, activeReferences) {
	const documentPath = stripHash(resolvedPath);
	const ref = context.$refs._get$Ref(documentPath);
	if (!ref && context.unmatched.has(documentPath)) return new PendingAlias(documentPath);
	if (!ref || isHandledError(ref.value)) return;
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
		tokens = Pointer.parse(resolvedPath);
	} catch {
		return;
	}
	for (let index = 0; index < tokens.length; index++) {
		const token = tokens[index];
		const followed = await followIntermediateReferences(current, token, pathFromRoot, context, activeReferences);
		if (!followed || followed instanceof PendingAlias) return followed;
		current = followed;
		let child = locateChild(current, token);
		if (!child || child.value === void 0 || child.value === null && index === tokens.length - 1) {
			child = void 0;
			for (let end = tokens.length - 1; end > index; end--) {
				const joinedToken = tokens.slice(index, end + 1).join("/");
				const joinedChild = locateChild(current, joinedToken);
				if (joinedChild?.value !== void 0) {
					child = joinedChild;
					index = end;
					break;
				}
			}
			if (!child) {
				const nullChild = locateChild(current, token);
				if (!nullChild || nullChild.value !== null) return;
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
	while ($Ref.isAllowed$Ref(current.value, context.options)) {
		const reference = current.value;
		const referenceLocation = current.referenceLocation || current;
		ensureLocationMetadata(referenceLocation);
		const external = $Ref.isExternal$Ref(reference);
		const resolutionBase = external && context.options.dereference?.externalReferenceResolution === "root" ? cwd() : referenceLocation.dynamicIdScope ? referenceLocation.scopeBase : referenceLocation.path;
		const resolvedPath = resolveReferencePath(resolutionBase, reference.$ref, referenceLocation.path, context.$refs, context.options);
		if (!resolvedPath) return;
		if (hasReference(referenceChain, resolvedPath)) return $Ref.isExtended$Ref(reference) ? current : void 0;
		assertReferenceDepth(referenceChain, referenceLocation.path, context.options);
		if (external && !await loadExternalDocument(reference, resolvedPath, resolutionBase, referenceLocation.path, context)) return;
		const nextReferenceChain = {
			path: resolvedPath,
			depth: (referenceChain?.depth ?? 0) + 1,
			...referenceChain ? { parent: referenceChain } : {}
		};
		const target = await selectTarget(resolvedPath, pathFromRoot, context, nextReferenceChain);
		if (!target || target instanceof PendingAlias) return target;
		if (!isObject(target.value) && Object.hasOwn(reference, nextToken)) return current;
		current = mergeReferenceOccurrence(current, target, context.options.dereference?.mergeKeys ?? true);
		referenceChain = nextReferenceChain;
	}
	return current;
}
function mergeReferenceOccurrence(source, target, mergeKeys) {
	if (!hasObjectValue(source) || !$Ref.isExtended$Ref(source.value) || !hasObjectValue(target)) return target;
	return mergeLocatedObjects(target, source, mergeKeys, true, void 0);
}
function mergeLocatedObjects(target, source, mergeKeys, ignoreSourceRef, activeMerges) {
	const targetObject = target.value;
	const sourceObject = source.value;
	const existing = findActiveMerge(activeMerges, targetObject, sourceObject);
	if (existing) return existing;
	const output = !ignoreSourceRef && Array.isArray(target.value) ? new Array(target.value.length) : {};
	const children = new Map();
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
	const keys = new Set([...sourceKeys, ...targetKeys]);
	for (const key of keys) {
		const resolveChild = () => {
			const sourceChild = sourceKeys.has(key) ? locateChild(source, key) : void 0;
			let child;
			if (!sourceChild) child = locateChild(target, key) ?? locateChildValue(target, key, void 0);
			else if (targetKeys.has(key) && mergeKeys && hasObjectValue(sourceChild) && !Array.isArray(sourceChild.value)) {
				const targetChild = locateChild(target, key);
				child = targetChild && hasObjectValue(targetChild) ? mergeLocatedObjects(targetChild, sourceChild, true, false, nextActiveMerges) : sourceChild;
			} else child = sourceChild;
			children.set(key, child);
			defineDataProperty(output, key, child.value);
			if (key === "$ref" && typeof child.value === "string") merged.referenceLocation = child.owner || target;
			return child;
		};
		children.set(key, {
			resolve: resolveChild,
			requiresPrecheck: childResolutionMayInvokeAccessor(sourceObject, targetObject, key, sourceKeys.has(key), targetKeys.has(key), mergeKeys)
		});
		defineLazyProperty(output, key, () => locateChild(merged, key)?.value);
	}
	return merged;
}
function findActiveMerge(chain, target, source) {
	for (let current = chain; current; current = current.parent) if (current.target === target && current.source === source) return current.value;
}
function locateChild(parent, key) {
	if (parent.children) {
		const child = parent.children.get(key);
		if (!child || !("resolve" in child)) return child;
		const resolved = child.resolve();
		parent.children.set(key, resolved);
		return resolved;
	}
	const value = parent.value;
	if (value === null || typeof value !== "object" && typeof value !== "function" || !hasOwnToken(value, key)) return;
	return locateChildValue(parent, key, value[key]);
}
function locateChildValue(parent, key, childValue) {
	const child = {
		value: childValue,
		path: Pointer.join(parent.path, key),
		originPaths: (parent.originPaths || [parent.path]).map((path) => Pointer.join(path, key)),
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
	return [...new Set([...target.originPaths || [target.path], ...source.originPaths || [source.path]])];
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
	if (sourceDescriptor?.get) return true;
	if (!sourceHasKey) return Boolean(targetHasKey && Object.getOwnPropertyDescriptor(target, key)?.get);
	const sourceValue = sourceDescriptor?.value;
	return !(!targetHasKey || !mergeKeys || !isObject(sourceValue) || Array.isArray(sourceValue)) && Boolean(Object.getOwnPropertyDescriptor(target, key)?.get);
}
function hasObject(chain, value) {
	for (let current = chain; current; current = current.parent) if (current.value === value) return true;
	return false;
}
function hasReference(chain, path) {
	for (let current = chain; current; current = current.parent) if (current.path === path) return true;
	return false;
}
function assertReferenceDepth(chain, path, options) {
	const maxDepth = options.dereference?.maxDepth ?? 500;
	if ((chain?.depth ?? 0) >= maxDepth) throw new RangeError(`Maximum dereference depth (${maxDepth}) exceeded at ${path}. This likely indicates an extremely deep or recursive schema. You can increase this limit with the dereference.maxDepth option.`);
}
function defineDataProperty(object, key, value) {
	Object.defineProperty(object, key, {
		value,
		enumerable: true,
		configurable: true,
		writable: true
	});
}
function defineLazyProperty(object, key, get) {
	Object.defineProperty(object, key, {
		get,
		enumerable: true,
		configurable: true
	});
}
var PendingAlias;
var init_with_matcher = require_rolldown_runtime.__esmMin((() => {
	init_ref();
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
}));
// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/resolve-external.js
async function resolveExternal(parser, options) {
	if (typeof options.resolve?.excludedPathMatcher === "function") throw new TypeError("Use the top-level resolveExcludedPathMatcher option; resolve keys are resolver plugins.");
	if (!options.resolve?.external) return;
	const unmatched = new Map();
	if (options.resolveExcludedPathMatcher) await resolveExternalWithMatcher(parser, options, options.resolveExcludedPathMatcher, unmatched);
	else {
		const root = parser.$refs._getRoot();
		await crawl$2(parser.schema, root.path, root.dynamicIdScope, parser.$refs, options, unmatched);
	}
	for (const [path, sourcePath] of unmatched) {
		if (parser.$refs._aliases[path]) continue;
		if (!options.continueOnError) throw new SyntaxError(`Unable to resolve $ref pointer "${path}"`);
		const error = new UnmatchedResolverError(path);
		error.source = decodeURI(stripHash(sourcePath));
		error.path = safePointerToPath(getHash(sourcePath));
		parser.$refs._add(path).value = error;
	}
}
function crawl$2(value, path, dynamicIdScope, $refs, options, unmatched) {
	const loads = [];
	walkSchema(value, path, dynamicIdScope, (node, sourcePath, scopeBase) => {
		if (!$Ref.isExternal$Ref(node)) return;
		try {
			const reference = node.$ref;
			const baseUrl = options.dereference?.externalReferenceResolution === "root" ? cwd() : dynamicIdScope ? scopeBase : sourcePath;
			const target = resolveReferencePath(baseUrl, reference, sourcePath, $refs, options);
			if (!target) return;
			const documentPath = stripHash(target);
			if (!$refs._get$Ref(documentPath) && !unmatched.has(documentPath)) loads.push(loadDocument({
				url: target,
				baseUrl,
				reference,
				sourcePath,
				unmatched
			}, $refs, options));
		} catch (err) {
			loads.push(Promise.reject(err));
		}
	});
	return Promise.all(loads);
}
async function loadDocument(target, $refs, options) {
	const withoutHash = stripHash(target.url);
	try {
		const result = await parse$1(target, $refs, options);
		const parsedRef = $refs._$refs[withoutHash];
		return parsedRef ? crawl$2(result, withoutHash, parsedRef.dynamicIdScope, $refs, options, target.unmatched) : [];
	} catch (err) {
		if (!options?.continueOnError || !isHandledError(err)) throw err;
		if ($refs._$refs[withoutHash]) {
			err.source = decodeURI(stripHash(target.sourcePath));
			err.path = safePointerToPath(getHash(target.sourcePath));
		}
		return [];
	}
}
var init_resolve_external = require_rolldown_runtime.__esmMin((() => {
	init_ref();
	init_parse();
	init_reference_path();
	init_with_matcher();
	init_url();
	init_errors();
	init_schema_resources();
}));
// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/bundle.js
function bundle$1(parser, options) {
	const root = parser.$refs._getRoot();
	const rootScopeBase = root.dynamicIdScope ? getSchemaBasePath(root.path, parser.schema) : root.path;
	const inventory = [];
	const embeddedResourcePaths = new Set([stripHash(root.path), stripHash(rootScopeBase)]);
	const context = {
		seen: new Set(),
		isInRoot: createObjectLookup(parser.schema),
		mergedTargets: new Map(),
		resources: new Map(),
		preservedRefs: new WeakSet()
	};
	crawl$1(parser, "schema", {
		value: parser.schema,
		path: root.path + "#",
		scopeBase: rootScopeBase,
		dynamicIdScope: root.dynamicIdScope,
		legacyIdScope: root.legacyIdScope
	}, false, "#", 0, inventory, parser.$refs, options, embeddedResourcePaths, context);
	const rootId = getSchemaId(parser.schema);
	const generatedRefs = new Map();
	embedSharedTargets(parser.schema, inventory, root.legacyIdScope, context.preservedRefs);
	remap(inventory, options, generatedRefs, context.resources, rootId, rootScopeBase);
	finalizeReferences(parser.schema, inventory, generatedRefs, context.resources, rootScopeBase, root.dynamicIdScope, root.legacyIdScope, options.bundle ?? {});
}
function crawl$1(parent, key, location, nestedIdScope, pathFromRoot, indirections, inventory, $refs, options, embeddedResourcePaths, context, matcherAlreadyChecked = false) {
	if (!isObject(parent)) return;
	const obj = key === null ? parent : parent[key];
	const bundleOptions = options.bundle ?? {};
	const isExcludedPath = bundleOptions.excludedPathMatcher || (() => false);
	if (isObject(obj) && !ArrayBuffer.isView(obj) && (matcherAlreadyChecked || !isExcludedPath(pathFromRoot, obj))) {
		const visited = context.seen.has(obj);
		const isRef = $Ref.isAllowed$Ref(obj, options);
		if (visited && (!isRef || key === null)) return;
		context.seen.add(obj);
		if (context.targetOrigin?.entry.external && location.dynamicIdScope) {
			const id = getSchemaId(obj, location.legacyIdScope);
			if (id && !id.startsWith("#")) context.resources.set(obj, {
				base: location.scopeBase,
				keyword: location.legacyIdScope === "draft-04" ? "id" : "$id"
			});
		}
		if (isRef) {
			const legacy = location.legacyIdScope;
			if (pathFromRoot !== "#" && legacy && Object.hasOwn(obj, legacy === "draft-04" ? "id" : "$id")) context.preservedRefs.add(obj);
			inventory$Ref(obj, parent, key, location.path, location.scopeBase, location.dynamicIdScope, nestedIdScope, pathFromRoot, indirections, inventory, $refs, options, embeddedResourcePaths, context);
			if (visited || !$Ref.isExtended$Ref(obj)) return;
		}
		const keys = Object.keys(obj).sort((a, b) => {
			if (a === "definitions" || a === "$defs") return -1;
			else if (b === "definitions" || b === "$defs") return 1;
			else return a.length - b.length;
		});
		for (const key of keys) {
			if (isRef && key === "$ref") continue;
			const keyPathFromRoot = Pointer.join(pathFromRoot, key);
			if (Object.getOwnPropertyDescriptor(obj, key)?.get && isExcludedPath(keyPathFromRoot, void 0)) continue;
			const value = obj[key];
			if (isExcludedPath(keyPathFromRoot, value)) continue;
			const child = locateChild$1($refs, location, key, value);
			const childHasSchemaIdentifier = child.dynamicIdScope && hasSchemaIdentifier(value, child.legacyIdScope);
			let childEmbeddedResourcePaths = embeddedResourcePaths;
			if (childHasSchemaIdentifier) {
				childEmbeddedResourcePaths = new Set(embeddedResourcePaths);
				childEmbeddedResourcePaths.add(stripHash(child.scopeBase));
			}
			crawl$1(obj, key, child, nestedIdScope || childHasSchemaIdentifier, keyPathFromRoot, indirections, inventory, $refs, options, childEmbeddedResourcePaths, context, true);
			if ($Ref.is$Ref(value)) bundleOptions.onBundle?.(value.$ref, obj[key], obj, key);
		}
	}
}
function inventory$Ref($ref, $refParent, $refKey, path, scopeBase, dynamicIdScope, nestedIdScope, pathFromRoot, indirections, inventory, $refs, options, embeddedResourcePaths, context) {
	const $refPath = resolve$1($Ref.isExternal$Ref($ref) && options.dereference?.externalReferenceResolution === "root" ? cwd() : dynamicIdScope ? scopeBase : path, $ref.$ref);
	const refFile = stripHash($refPath);
	const root = $refs._getRoot();
	const rootReference = refFile === root.path || $refs._aliases[refFile]?.value === root.value ? getHash($refPath) : void 0;
	const pointer = $refs._resolve($refPath, pathFromRoot, options);
	if (pointer === null) return;
	let target = pointer.location;
	if (target.child && !pointer.circular && !pointer.chainCircular) {
		const shared = context.mergedTargets.get($refPath);
		if (shared) target = shared;
		else context.mergedTargets.set($refPath, target);
	}
	const depth = Pointer.parse(pathFromRoot).length;
	const file = stripHash(pointer.path);
	const hash = getHash(pointer.path);
	const alias = $refs._aliases[file];
	const external = file !== root.path && !embeddedResourcePaths.has(file) && !(alias && context.isInRoot(pointer.$ref.value));
	const nestedResource = Boolean(alias) && pointer.$ref.value !== root.value;
	const targetResourceId = getSchemaId(pointer.$ref.value, alias ? pointer.$ref.legacyIdScope : void 0);
	const targetResourceBase = alias ? pointer.$ref.path : pointer.$ref.dynamicIdScope ? getSchemaBasePath(pointer.$ref.path, pointer.$ref.value) : pointer.$ref.path;
	const extended = $Ref.isExtended$Ref($ref);
	indirections += pointer.indirections;
	const existingEntry = findInInventory(inventory, $refParent, $refKey);
	if (existingEntry) {
		if (depth < existingEntry.depth || indirections < existingEntry.indirections) removeFromInventory(inventory, existingEntry);
		else return;
	}
	if (extended && options.dereference?.mergeKeys !== false) preserveOverlappingRefs($ref, target.value, context.preservedRefs);
	const sourcePath = external && alias?.sourcePath;
	const entry = {
		$ref,
		currentValue: $ref,
		parent: $refParent,
		key: $refKey,
		pathFromRoot,
		depth,
		file: sourcePath ? stripHash(sourcePath) : file,
		hash: sourcePath ? getHash(sourcePath) + hash.slice(1) : hash,
		value: target.value,
		circular: pointer.circular,
		extended,
		external,
		nestedResource,
		indirections,
		scopeBase,
		dynamicIdScope,
		nestedIdScope,
		targetResourceBase,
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
		crawl$1(target.value, null, target, resolvedNestedIdScope, pathFromRoot, indirections + 1, inventory, $refs, options, resolvedEmbeddedResourcePaths, {
			...context,
			targetOrigin: {
				entry,
				path: pathFromRoot,
				parent: context.targetOrigin
			}
		});
	}
}
function preserveOverlappingRefs(source, target, refs) {
	const seen = new WeakMap();
	function visit(left, right) {
		let partners = seen.get(left);
		if (partners?.has(right)) return;
		if (!partners) {
			partners = new WeakSet();
			seen.set(left, partners);
		}
		partners.add(right);
		for (const key of Object.keys(left)) {
			if (key === "$ref") continue;
			const a = Object.getOwnPropertyDescriptor(left, key)?.value;
			const b = Object.getOwnPropertyDescriptor(right, key)?.value;
			if (!a || !b || typeof a !== "object" || typeof b !== "object" || Array.isArray(a) || Array.isArray(b)) continue;
			if (typeof Object.getOwnPropertyDescriptor(a, "$ref")?.value === "string") refs.add(a);
			if (typeof Object.getOwnPropertyDescriptor(b, "$ref")?.value === "string") refs.add(b);
			visit(a, b);
		}
	}
	if (target && typeof target === "object") visit(source, target);
}
function embedSharedTargets(schema, inventory, legacyIdScope, preservedRefs) {
	if (!isObject(schema) || !inventory.some((entry) => entry.external && (entry.extended || preservedRefs.has(entry.$ref)))) return;
	const byTarget = new Map();
	const extendedByPath = new Map();
	for (const entry of inventory) {
		if (preservedRefs.has(entry.$ref) || entry.extended && (entry.value === null || typeof entry.value !== "object")) entry.preserveReference = true;
		if (entry.preserveReference || entry.value && typeof entry.value === "object") {
			if (entry.external && entry.extended) extendedByPath.set(entry.file + entry.hash, entry);
			const target = entry.value && typeof entry.value === "object" ? entry.value : entry.file + entry.hash;
			const group = byTarget.get(target);
			if (group) group.push(entry);
			else byTarget.set(target, [entry]);
		}
	}
	const overriddenTargets = new Set();
	for (const entry of inventory) {
		let hash = entry.hash;
		while (hash.includes("/")) {
			hash = hash.slice(0, hash.lastIndexOf("/"));
			const ancestor = extendedByPath.get(entry.file + hash);
			if (ancestor && Object.hasOwn(ancestor.$ref, Pointer.parse("#" + entry.hash.slice(hash.length))[0])) overriddenTargets.add(ancestor.value);
		}
	}
	const relocated = new Map();
	const dynamicIdScope = usesDynamicIdScope(schema);
	const localResources = new Map();
	const definitionsToAdd = [];
	for (const entries of byTarget.values()) {
		const preserve = entries.some((entry) => entry.external && entry.preserveReference);
		if (!preserve && entries.length < 2 && !overriddenTargets.has(entries[0].value) || entries.some((entry) => entry.external && !entry.extended && !entry.preserveReference)) continue;
		const first = entries.find((entry) => entry.external);
		if (!first) continue;
		const paths = new Set(entries.map((entry) => entry.pathFromRoot));
		const recursive = entries.some((entry) => findAncestorPath(entry.pathFromRoot, paths) !== void 0);
		if (!preserve && !recursive && !containsSchemaResource(first.value, legacyIdScope)) continue;
		const definition = createSharedDefinition(schema, first, legacyIdScope);
		definitionsToAdd.push(definition);
		const path = definition.pathFromRoot;
		for (const entry of entries) {
			relocated.set(entry, path);
			if (!dynamicIdScope) {
				const hashes = localResources.get(entry.file) ?? new Map();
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
					if (destination !== void 0) entry.embeddedTargetPath = Pointer.join(destination, Pointer.parse("#" + entry.hash.slice(hash.length)));
				}
			}
			for (let origin = entry.targetOrigin; origin; origin = origin.parent) {
				const destination = relocated.get(origin.entry);
				if (destination !== void 0) {
					entry.pathFromRoot = destination + entry.pathFromRoot.slice(origin.path.length);
					entry.depth = Pointer.parse(entry.pathFromRoot).length;
					break;
				}
			}
		}
		for (const definition of definitionsToAdd) addToInventory(inventory, definition);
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
	} else if (typeof schema.swagger === "string") keyword = "definitions";
	let definitions;
	if (isObject(candidate) && !Array.isArray(candidate)) {
		const existing = candidate[keyword];
		if (existing === void 0) definitions = candidate[keyword] = {};
		else if (isObject(existing) && !Array.isArray(existing)) definitions = existing;
	}
	if (!definitions) {
		ownerPath = first.pathFromRoot;
		keyword = "$defs";
		while (Object.hasOwn(first.$ref, keyword)) keyword = "_" + keyword;
		definitions = first.$ref[keyword] = {};
	}
	const fileName = first.file.split("/").pop() || "resource";
	const name = keyword === "schemas" || typeof schema.swagger === "string" ? fileName.replace(/[^A-Za-z0-9._-]+/g, "_") : fileName;
	let key = name;
	let suffix = 2;
	while (Object.hasOwn(definitions, key)) key = name + "-" + suffix++;
	const path = Pointer.join(ownerPath, [keyword, key]);
	const ref = { $ref: first.file + first.hash };
	Object.defineProperty(definitions, key, {
		value: ref,
		enumerable: true,
		configurable: true,
		writable: true
	});
	return {
		...first,
		$ref: ref,
		currentValue: ref,
		parent: definitions,
		key,
		pathFromRoot: path,
		depth: Pointer.parse(path).length,
		circular: false,
		extended: false,
		preserveReference: false
	};
}
function findAncestorPath(path, paths) {
	let index = path.lastIndexOf("/");
	while (index !== -1) {
		const ancestor = path.slice(0, index);
		if (paths.has(ancestor)) return ancestor;
		index = ancestor.lastIndexOf("/");
	}
}
function containsSchemaResource(value, legacyIdScope) {
	const seen = new Set();
	function visit(node, legacy) {
		if (!node || typeof node !== "object" || ArrayBuffer.isView(node) || seen.has(node)) return false;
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
		if (a.file !== b.file) return a.file < b.file ? -1 : 1;
		else if (a.hash !== b.hash) return a.hash < b.hash ? -1 : 1;
		else if (a.circular !== b.circular) return a.circular ? -1 : 1;
		else if (a.extended !== b.extended) return a.extended ? 1 : -1;
		else if (Boolean(a.preserveReference) !== Boolean(b.preserveReference)) return a.preserveReference ? 1 : -1;
		else if (a.indirections !== b.indirections) return a.indirections - b.indirections;
		else if (a.depth !== b.depth) return a.depth - b.depth;
		else {
			const aDefinitionsIndex = Math.max(a.pathFromRoot.lastIndexOf("/definitions"), a.pathFromRoot.lastIndexOf("/$defs"));
			const bDefinitionsIndex = Math.max(b.pathFromRoot.lastIndexOf("/definitions"), b.pathFromRoot.lastIndexOf("/$defs"));
			if (aDefinitionsIndex !== bDefinitionsIndex) return bDefinitionsIndex - aDefinitionsIndex;
			else return a.pathFromRoot.length - b.pathFromRoot.length;
		}
	});
	let previous;
	let siblingKeys;
	const recursiveEntries = [];
	const extendedEntries = [];
	function inline(entry) {
		if (entry.extended && !entry.circular) extendedEntries.push(entry);
		else replaceReference$1(entry, $Ref.dereference(entry.$ref, entry.value, options));
	}
	for (const entry of inventory) {
		const bundleOpts = options.bundle ?? {};
		if (entry.embeddedTargetPath !== void 0) {
			entry.$ref.$ref = entry.embeddedTargetPath;
			generatedRefs.set(entry.$ref, entry.embeddedTargetPath);
		} else if (!entry.external) {
			if (entry.rootReference !== void 0 && !entry.nestedIdScope && (bundleOpts.optimizeInternalRefs === false || !entry.nestedResource)) entry.$ref.$ref = bundleOpts.optimizeInternalRefs === false ? entry.rootReference : entry.hash;
			else if (bundleOpts.optimizeInternalRefs !== false) {
				if (stripHash(entry.targetResourceBase) !== stripHash(entry.scopeBase)) entry.$ref.$ref = referenceToResource(entry);
				else if (!entry.nestedResource) entry.$ref.$ref = entry.hash;
			}
		} else if (previous && entry.file === previous.file && entry.hash === previous.hash && !siblingKeys) {
			entry.$ref.$ref = qualifyPathFromRoot(entry, previous.pathFromRoot, rootId, rootScopeBase);
			generatedRefs.set(entry.$ref, previous.pathFromRoot);
		} else if (previous && entry.file === previous.file && entry.hash.startsWith(previous.hash + "/")) {
			const tokens = Pointer.parse("#" + entry.hash.slice(previous.hash.length));
			if (previous.pathFromRoot.startsWith(entry.pathFromRoot + "/")) {
				inline(entry);
				recursiveEntries.push(entry);
			} else if (siblingKeys?.has(tokens[0])) {
				inline(entry);
				if (createObjectLookup(entry.value)(entry.parent)) recursiveEntries.push(entry);
			} else {
				const subPath = Pointer.join(previous.pathFromRoot, tokens);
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
		const merged = $Ref.dereference(entry.$ref, entry.value, options);
		const resource = isObject(entry.value) && resources.get(entry.value);
		if (resource && isObject(merged) && !Object.hasOwn(entry.$ref, resource.keyword)) resources.set(merged, resource);
		replaceReference$1(entry, merged);
	}
	for (const entry of recursiveEntries) preserveRecursiveTargets(entry, inventory, generatedRefs, rootId, rootScopeBase);
}
function replaceReference$1(entry, value) {
	if (entry.key !== null) entry.currentValue = entry.parent[entry.key] = value;
}
function preserveRecursiveTargets(entry, inventory, generatedRefs, rootId, rootScopeBase) {
	const targets = new Set(inventory.map((candidate) => candidate.value));
	targets.add(entry.currentValue);
	const paths = new Map();
	const activeTargets = new Map();
	const parents = new Map();
	const refScopes = new Map();
	function copy(value, path, scope, legacyIdScope = false) {
		if (!isObject(value) || ArrayBuffer.isView(value)) return value;
		const recursivePath = activeTargets.get(value);
		if (recursivePath !== void 0) {
			const ref = { $ref: qualifyPathFromRoot(scope, recursivePath, rootId, rootScopeBase) };
			generatedRefs.set(ref, recursivePath);
			return ref;
		}
		const parent = parents.get(value);
		if (parent && parent.targetCount === activeTargets.size) return parent.copy;
		legacyIdScope = getSchemaIdMode(value, legacyIdScope);
		if (hasSchemaIdentifier(value, legacyIdScope)) scope = {
			...scope,
			scopeBase: getSchemaBasePath(scope.scopeBase, value, legacyIdScope),
			dynamicIdScope: true,
			nestedIdScope: true
		};
		if (targets.has(value)) {
			if (!paths.has(value)) paths.set(value, path);
			activeTargets.set(value, path);
		}
		if ($Ref.is$Ref(value)) {
			refScopes.set(value, scope);
			activeTargets.delete(value);
			return value;
		}
		const result = Array.isArray(value) ? new Array(value.length) : {};
		parents.set(value, {
			copy: result,
			targetCount: activeTargets.size
		});
		for (const key of Object.keys(value)) Object.defineProperty(result, key, {
			value: copy(value[key], Pointer.join(path, key), scope, legacyIdScope),
			writable: true,
			enumerable: true,
			configurable: true
		});
		activeTargets.delete(value);
		if (parent) parents.set(value, parent);
		else parents.delete(value);
		return result;
	}
	replaceReference$1(entry, copy(entry.currentValue, entry.pathFromRoot, {
		...entry,
		scopeBase: entry.nestedIdScope ? entry.scopeBase : rootScopeBase ?? entry.scopeBase
	}));
	const relocated = [];
	for (const { value, file, hash } of inventory) {
		const path = isObject(value) ? paths.get(value) : void 0;
		if (path !== void 0) relocated.push({
			file,
			hash,
			path
		});
	}
	relocated.sort((a, b) => b.hash.length - a.hash.length);
	for (const candidate of inventory) {
		if (!candidate.external || candidate.circular || !$Ref.is$Ref(candidate.currentValue)) continue;
		const target = relocated.find((target) => target.file === candidate.file && (target.hash === candidate.hash || candidate.hash.startsWith(target.hash + "/")));
		if (target) {
			const path = Pointer.join(target.path, Pointer.parse("#" + candidate.hash.slice(target.hash.length)));
			candidate.currentValue.$ref = qualifyPathFromRoot(refScopes.get(candidate.currentValue) ?? candidate, path, rootId, rootScopeBase);
			generatedRefs.set(candidate.currentValue, path);
		}
	}
}
function addToInventory(inventory, entry) {
	let index = inventoryIndexes.get(inventory);
	if (!index) {
		index = new Map();
		inventoryIndexes.set(inventory, index);
	}
	let keys = index.get(entry.parent);
	if (!keys) {
		keys = new Map();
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
	if (inventory.length === 0 || options.optimizeInternalRefs === false && (!dynamicIdScope || !generatedRefs.size && !resources.size)) return;
	const trackedRefs = new Set([...inventory.map((entry) => entry.currentValue), ...generatedRefs.keys()]);
	const references = [];
	const resourceRoots = new Map();
	const isExcludedPath = !options.excludedPathMatcher || options.excludedPathMatcher === defaultBundleExcludedPathMatcher ? void 0 : options.excludedPathMatcher;
	const trackPaths = dynamicIdScope || !!isExcludedPath;
	const parents = trackPaths ? new Set() : void 0;
	const visited = dynamicIdScope && !isExcludedPath ? new Map() : void 0;
	function visit(value, path, scopeBase, legacyId, resource) {
		if (!isObject(value) || ArrayBuffer.isView(value)) return;
		if (parents ? parents.has(value) : resourceRoots.has(value)) return;
		legacyId = getSchemaIdMode(value, legacyId);
		if (dynamicIdScope && path !== "#") {
			let nextBase = getSchemaBasePath(scopeBase, value, legacyId);
			const imported = resources.get(value);
			if (imported && imported.base !== nextBase && getSchemaId(value, legacyId)) {
				value[imported.keyword] = relocatedId(scopeBase, imported.base);
				nextBase = imported.base;
			}
			if (stripHash(nextBase) !== stripHash(scopeBase)) resource = {
				value,
				path
			};
			scopeBase = nextBase;
		}
		if (visited) {
			const context = JSON.stringify([
				legacyId,
				scopeBase,
				resource.path
			]);
			const contexts = visited.get(value);
			if (contexts?.has(context)) return;
			if (contexts) contexts.add(context);
			else visited.set(value, new Set([context]));
		}
		parents?.add(value);
		if (!resourceRoots.has(value)) resourceRoots.set(value, resource.value);
		else if (resourceRoots.get(value) !== resource.value) resourceRoots.set(value, void 0);
		if (trackedRefs.has(value) && $Ref.is$Ref(value)) references.push({
			value,
			resource
		});
		for (const key of Object.keys(value)) {
			const childPath = trackPaths ? Pointer.join(path, key) : path;
			if (isExcludedPath && Object.getOwnPropertyDescriptor(value, key)?.get && isExcludedPath(childPath, void 0)) continue;
			const child = value[key];
			if (!isExcludedPath?.(childPath, child)) visit(child, childPath, scopeBase, legacyId, resource);
		}
		parents?.delete(value);
	}
	if (!isExcludedPath?.("#", schema) && isObject(schema)) visit(schema, "#", rootScopeBase, legacyIdScope, {
		value: schema,
		path: "#"
	});
	const rewrites = new Map();
	function propose(value, ref) {
		if (!rewrites.has(value)) rewrites.set(value, ref);
		else if (rewrites.get(value) !== ref) rewrites.set(value, void 0);
	}
	function applyRewrites() {
		for (const [value, ref] of rewrites) if (ref !== void 0 && ref !== value.$ref) value.$ref = ref;
		rewrites.clear();
	}
	if (dynamicIdScope) {
		for (const { value, resource } of references) {
			const target = generatedRefs.get(value);
			if (target === void 0) continue;
			propose(value, target === resource.path || target.startsWith(resource.path + "/") ? "#" + target.slice(resource.path.length) : value.$ref.startsWith("#") ? stripHash(rootScopeBase) + target : value.$ref);
		}
		applyRewrites();
	}
	if (options.optimizeInternalRefs !== false) {
		for (const { value, resource } of references) propose(value, resolvePathThroughRefs(resource.value, value.$ref, resourceRoots));
		applyRewrites();
	}
}
function resolvePathThroughRefs(schema, refPath, resourceRoots) {
	if (!isInternalPointer(refPath)) return refPath;
	const segments = Pointer.parse(refPath);
	let current = schema;
	const resolvedSegments = [];
	for (const seg of segments) {
		if (!isObject(current) || resourceRoots.get(current) !== schema) return refPath;
		if (!Object.prototype.hasOwnProperty.call(current, seg) && "$ref" in current && typeof current.$ref === "string" && isInternalPointer(current.$ref)) {
			const targetSegments = Pointer.parse(current.$ref);
			resolvedSegments.length = 0;
			resolvedSegments.push(...targetSegments);
			current = walkPath(schema, current.$ref, resourceRoots);
			if (!isObject(current)) return refPath;
		}
		current = current[seg];
		resolvedSegments.push(seg);
	}
	return Pointer.join("#", resolvedSegments);
}
function walkPath(schema, path, resourceRoots) {
	if (!isInternalPointer(path)) return;
	const segments = Pointer.parse(path);
	let current = schema;
	for (const seg of segments) {
		if (!isObject(current) || resourceRoots.get(current) !== schema) return;
		current = current[seg];
	}
	return current;
}
function relocatedId(parent, target) {
	const from = stripQuery(stripHash(parent)).split("/");
	const to = target.split("/");
	from.pop();
	let common = 0;
	while (common < from.length && common < to.length - 1 && from[common] === to[common]) common++;
	if (common < from.length && getProtocol(target) && getProtocol(target) !== "file") return target;
	const relative = "../".repeat(from.length - common) + to.slice(common).join("/") || "./";
	return resolve$1(parent, relative) === target ? relative : target;
}
function isInternalPointer(path) {
	return path[0] === "#" && safeDecodeURIComponent(path.substring(1)).startsWith("/");
}
function qualifyPathFromRoot(entry, pathFromRoot, rootId, rootScopeBase) {
	if (!entry.dynamicIdScope || !entry.nestedIdScope || !rootScopeBase) return pathFromRoot;
	let rootResource = rootScopeBase;
	if (rootId && stripHash(resolve$1(entry.scopeBase, rootId)) === stripHash(rootScopeBase)) rootResource = rootId;
	return stripHash(rootResource) + pathFromRoot;
}
function referenceToResource(entry) {
	let resourceReference = stripHash(entry.targetResourceBase);
	if (typeof entry.$ref.$ref === "string" && stripHash(resolve$1(entry.scopeBase, entry.$ref.$ref)) === resourceReference) return entry.$ref.$ref;
	if (entry.targetResourceId && stripHash(resolve$1(entry.scopeBase, entry.targetResourceId)) === resourceReference) resourceReference = entry.targetResourceId;
	return entry.hash === "#" ? resourceReference : resourceReference + entry.hash;
}
function hasSchemaIdentifier(value, legacyIdScope = false) {
	return getSchemaId(value, legacyIdScope) !== void 0;
}
function createObjectLookup(root) {
	const seen = new Set();
	let sought;
	function* visit(value) {
		if (!isObject(value) || seen.has(value)) return;
		seen.add(value);
		if (value === sought) yield;
		if (!ArrayBuffer.isView(value)) for (const key of Object.keys(value)) yield* visit(value[key]);
	}
	const objects = visit(root);
	return (target) => {
		if (!target || typeof target !== "object") return false;
		if (seen.has(target)) return true;
		sought = target;
		return !objects.next().done;
	};
}
var inventoryIndexes;
var init_bundle = require_rolldown_runtime.__esmMin((() => {
	init_ref();
	init_pointer();
	init_url();
	init_schema_resources();
	init_reference_location();
	init_options();
	inventoryIndexes = new WeakMap();
}));
// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/dereference.js
function dereference$1(parser, options) {
	const start = Date.now();
	const root = parser.$refs._getRoot();
	const rootScopeBase = root.dynamicIdScope ? getSchemaBasePath(root.path, parser.schema) : root.path;
	const derefOptions = options.dereference ?? {};
	const traversal = {
		processedObjects: new Map(),
		cache: new Map()
	};
	if (derefOptions.cloneReferences && derefOptions.excludedPathMatcher && derefOptions.excludedPathMatcher !== defaultDereferenceExcludedPathMatcher) traversal.pending = [];
	const dereferenced = crawl(parser.schema, root.path, rootScopeBase, root.dynamicIdScope, root.legacyIdScope, "#", new Set(), traversal, parser.$refs, options, start, 0);
	if (traversal.pending) for (const change of traversal.pending) replaceReference(change.parent, change.key, change.value, derefOptions);
	parser.$refs.circular = dereferenced.circular;
	parser.schema = isScalar(dereferenced.value) ? dereferenced.value : schemaObject(dereferenced.value);
}
function crawl(obj, path, scopeBase, dynamicIdScope, legacyIdScope, pathFromRoot, parents, traversal, $refs, options, startTime, depth, location) {
	const { processedObjects, pending } = traversal;
	const result = {
		value: obj,
		circular: false
	};
	checkDereferenceTimeout(startTime, options);
	const derefOptions = options.dereference ?? {};
	const maxDepth = derefOptions.maxDepth ?? 500;
	if (depth > maxDepth) throw new RangeError(`Maximum dereference depth (${maxDepth}) exceeded at ${pathFromRoot}. This likely indicates an extremely deep or recursive schema. You can increase this limit with the dereference.maxDepth option.`);
	if (!isObject(obj)) return result;
	const isExcludedPath = derefOptions.excludedPathMatcher || (() => false);
	if (derefOptions.circular === "ignore" || !processedObjects.has(obj)) {
		if (!ArrayBuffer.isView(obj) && !isExcludedPath(pathFromRoot, obj)) {
			parents.add(obj);
			processedObjects.set(obj, false);
			const currentLocation = location || getReferenceLocation($refs, obj) || {
				value: obj,
				path,
				scopeBase,
				dynamicIdScope,
				legacyIdScope
			};
			if ($Ref.isAllowed$Ref(obj, options)) {
				const dereferenced = dereference$Ref(obj, currentLocation.path, currentLocation.scopeBase, currentLocation.dynamicIdScope, pathFromRoot, parents, traversal, $refs, options, startTime, depth, currentLocation);
				result.circular = dereferenced.circular;
				result.value = dereferenced.value;
			} else for (const key of Object.keys(obj)) {
				checkDereferenceTimeout(startTime, options);
				const keyPathFromRoot = Pointer.join(pathFromRoot, key);
				if (Object.getOwnPropertyDescriptor(obj, key)?.get && isExcludedPath(keyPathFromRoot, void 0)) continue;
				const value = obj[key];
				if (isExcludedPath(keyPathFromRoot, value)) continue;
				const childLocation = locateChild$1($refs, currentLocation, key, value);
				let circular;
				if ($Ref.isAllowed$Ref(value, options)) {
					const dereferenced = dereference$Ref(value, childLocation.path, childLocation.scopeBase, childLocation.dynamicIdScope, keyPathFromRoot, parents, traversal, $refs, options, startTime, depth, childLocation);
					circular = dereferenced.circular;
					if (obj[key] !== dereferenced.value) {
						let assignedValue = dereferenced.value;
						if (pending) pending.push({
							parent: obj,
							key,
							value: assignedValue
						});
						else {
							if (!isObject(assignedValue) && $Ref.isExtended$Ref(value)) rememberScalarSource(options, obj, key, value);
							if (derefOptions.cloneReferences && !circular && isObject(assignedValue)) assignedValue = structuredClone(assignedValue);
							replaceReference(obj, key, assignedValue, derefOptions);
						}
					}
				} else if (!isObject(value) || !parents.has(value)) {
					const dereferenced = crawl(value, childLocation.path, childLocation.scopeBase, childLocation.dynamicIdScope, childLocation.legacyIdScope, keyPathFromRoot, parents, traversal, $refs, options, startTime, depth + 1, childLocation);
					circular = dereferenced.circular;
					if (obj[key] !== dereferenced.value) obj[key] = dereferenced.value;
				} else circular = foundCircularReference(Pointer.join(path, key), $refs, options);
				result.circular = result.circular || circular;
			}
			parents.delete(obj);
			processedObjects.set(obj, result.circular);
		}
	} else result.circular = processedObjects.get(obj) || false;
	return result;
}
function dereference$Ref($ref, path, scopeBase, dynamicIdScope, pathFromRoot, parents, traversal, $refs, options, startTime, depth, location) {
	const $refPath = resolve$1($Ref.isExternal$Ref($ref) && options?.dereference?.externalReferenceResolution === "root" ? cwd() : dynamicIdScope ? scopeBase : path, $ref.$ref);
	const cache = traversal.cache.get($refPath);
	if (cache && !$Ref.isExtended$Ref($ref)) {
		if (!cache.circular) return cache;
		if (cache.relocated || !$Ref.is$Ref(cache.value) || cache.value.$ref === $ref.$ref) {
			foundCircularReference(path, $refs, options);
			return cache;
		}
	}
	const pointer = $refs._resolve($refPath, path, options);
	if (pointer === null) return {
		circular: false,
		value: null
	};
	const directCircular = pointer.circular;
	let circular = directCircular || pointer.chainCircular || isObject(pointer.value) && parents.has(pointer.value);
	if (circular) foundCircularReference(path, $refs, options);
	let dereferencedValue = $Ref.dereference($ref, pointer.value, options);
	const targetLocation = pointer.location;
	const dereferencedLocation = $Ref.isExtended$Ref($ref) ? locateMergedValue($refs, dereferencedValue, targetLocation, location, options.dereference?.mergeKeys ?? true) : targetLocation;
	if (!circular) {
		const occurrence = traversal.pending ? {
			processedObjects: new Map(),
			cache: traversal.cache,
			pending: []
		} : traversal;
		const dereferenced = crawl(dereferencedValue, dereferencedLocation.path, dereferencedLocation.scopeBase, dereferencedLocation.dynamicIdScope, dereferencedLocation.legacyIdScope, pathFromRoot, parents, occurrence, $refs, options, startTime, depth + 1, dereferencedLocation);
		circular = dereferenced.circular;
		dereferencedValue = dereferenced.value;
		if (occurrence.pending && traversal.pending) {
			if (!circular) dereferencedValue = cloneWithReplacements(dereferencedValue, occurrence.pending, options.dereference ?? {});
			else if (options.dereference?.circular !== "ignore") for (const change of occurrence.pending) traversal.pending.push(change);
		}
		if (circular && cache?.circular) foundCircularReference(path, $refs, options);
	}
	let relocated = false;
	if (circular && !directCircular && options.dereference?.circular === "ignore") dereferencedValue = $ref;
	else if (pointer.chainCircular && $Ref.is$Ref(dereferencedValue)) {
		if (stripHash(pointer.$ref.sourcePath ?? pointer.$ref.path) !== $refs._getRoot().path || stripHash(scopeBase) !== stripHash(targetLocation.scopeBase)) {
			const useInsertionPath = directCircular && !dynamicIdScope && !targetLocation.dynamicIdScope;
			dereferencedValue = {
				...dereferencedValue,
				$ref: useInsertionPath ? pathFromRoot : $refPath
			};
			relocated = true;
		}
	}
	const dereferencedObject = {
		circular,
		relocated,
		value: dereferencedValue
	};
	if ((!traversal.pending || relocated) && !$Ref.isExtended$Ref($ref)) traversal.cache.set($refPath, dereferencedObject);
	return dereferencedObject;
}
function cloneWithReplacements(value, changes, options) {
	if (!changes.length) return isObject(value) ? structuredClone(value) : value;
	const copy = structuredClone({
		value,
		parents: changes.map((change) => change.parent)
	});
	for (const [index, change] of changes.entries()) replaceReference(copy.parents[index], change.key, change.value, options);
	return copy.value;
}
function replaceReference(parent, key, value, options) {
	const reference = parent[key];
	if (!$Ref.is$Ref(reference)) return;
	parent[key] = value;
	if (options.preservedProperties && !Array.isArray(reference) && isObject(value) && !Array.isArray(value)) {
		for (const prop of options.preservedProperties) if (prop !== void 0 && prop in reference) value[prop] = reference[prop];
	}
	options.onDereference?.(reference.$ref, value, parent, key);
}
function checkDereferenceTimeout(startTime, options) {
	if (options && options.timeoutMs) {
		if (Date.now() - startTime > options.timeoutMs) throw new TimeoutError(options.timeoutMs);
	}
}
function foundCircularReference(keyPath, $refs, options) {
	$refs.circular = true;
	options.dereference?.onCircular?.(keyPath);
	if (!options.dereference?.circular) throw new ReferenceError(`Circular $ref pointer found at ${keyPath}`);
	return true;
}
var dereference_default;
var init_dereference = require_rolldown_runtime.__esmMin((() => {
	init_ref();
	init_pointer();
	init_url();
	init_schema_resources();
	init_options();
	init_errors();
	init_reference_location();
	dereference_default = dereference$1;
}));
// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/util/next.js
function makeNext() {
	if (typeof process === "object" && typeof process.nextTick === "function") return process.nextTick;
	else if (typeof setImmediate === "function") return setImmediate;
	else return function next(f) {
		setTimeout(f, 0);
	};
}
var next_default;
var init_next = require_rolldown_runtime.__esmMin((() => {
	next_default = makeNext();
}));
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
		return;
	} else return promise;
}
var init_maybe = require_rolldown_runtime.__esmMin((() => {
	init_next();
}));
// node_modules/@apidevtools/json-schema-ref-parser/dist/lib/index.js
var lib_exports = require_rolldown_runtime.__exportAll({
	$RefParser: () => $RefParser,
	$Refs: () => $Refs,
	FileResolver: () => file_default,
	HTTPResolver: () => httpResolver,
	InvalidPointerError: () => InvalidPointerError,
	JSONParserError: () => JSONParserError,
	JSONParserErrorGroup: () => JSONParserErrorGroup,
	MissingPointerError: () => MissingPointerError,
	ParserError: () => ParserError,
	ResolverError: () => ResolverError,
	UnmatchedParserError: () => UnmatchedParserError,
	UnmatchedResolverError: () => UnmatchedResolverError,
	bundle: () => bundle,
	default: () => $RefParser,
	dereference: () => dereference,
	dereferenceInternal: () => dereference_default,
	getJsonSchemaRefParserDefaultOptions: () => getJsonSchemaRefParserDefaultOptions,
	isHandledError: () => isHandledError,
	isUnsafeUrl: () => isUnsafeUrl,
	jsonSchemaParserNormalizeArgs: () => normalizeArgs,
	parse: () => parse,
	resolve: () => resolve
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
	if (JSONParserErrorGroup.getParserErrors(parser).length > 0) throw new JSONParserErrorGroup(parser);
}
var $RefParser, parse, resolve, bundle, dereference;
var init_lib = require_rolldown_runtime.__esmMin((() => {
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
	init_maybe();
	init_schema_resources();
	init_options();
	$RefParser = class $RefParser {
		schema = null;
		$refs = new $Refs();
		async parse(...input) {
			let args;
			try {
				args = normalizeArgs(input);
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
				args.path = resolve$1(cwd(), args.path);
				if (hasSchema && (typeof args.schema === "object" || typeof args.schema === "boolean")) {
					const $ref = this.$refs._add(args.path);
					$ref.value = args.schema;
					$ref.pathType = pathType;
					$ref.dynamicIdScope = usesDynamicIdScope($ref.value);
					$ref.legacyIdScope = getSchemaIdMode($ref.value);
					registerSchemaResources(this.$refs, $ref.path, $ref.value, $ref.pathType, $ref.dynamicIdScope);
					promise = Promise.resolve(args.schema);
				} else promise = parse$1(args.path, this.$refs, args.options);
				const result = await promise;
				if (typeof result === "boolean" || result !== null && typeof result === "object" && !isBuffer(result)) {
					this.schema = typeof result === "boolean" ? result : schemaObject(result);
					return maybe(args.callback, Promise.resolve(this.schema));
				} else if (args.options.continueOnError) return maybe(args.callback, Promise.resolve(null));
				else throw new SyntaxError(`"${this.$refs._getRoot().path || result}" is not a valid JSON Schema`);
			} catch (err) {
				if (!args.options.continueOnError || !isHandledError(err)) return maybe(args.callback, Promise.reject(err));
				if (this.$refs._$refs[stripHash(args.path)]) this.$refs._$refs[stripHash(args.path)].addError(err);
				return maybe(args.callback, Promise.resolve(null));
			}
		}
		static parse(...args) {
			return new $RefParser().parse(...args);
		}
		async resolve(...input) {
			let args;
			try {
				args = normalizeArgs(input, false);
			} catch (err) {
				return rejectNormalizationError(input, err);
			}
			try {
				await loadSchema(this, "parse", args);
				await resolveExternal(this, args.options);
				finalize(this);
				return maybe(args.callback, Promise.resolve(this.$refs));
			} catch (err) {
				return maybe(args.callback, Promise.reject(err));
			}
		}
		static resolve(...args) {
			return new $RefParser().resolve(...args);
		}
		static bundle(...args) {
			return new $RefParser().bundle(...args);
		}
		async bundle(...input) {
			let args;
			try {
				args = normalizeArgs(input, false);
			} catch (err) {
				return rejectNormalizationError(input, err);
			}
			try {
				await loadSchema(this, "resolve", args);
				bundle$1(this, args.options);
				finalize(this);
				return maybe(args.callback, Promise.resolve(this.schema));
			} catch (err) {
				return maybe(args.callback, Promise.reject(err));
			}
		}
		static dereference(...args) {
			return new $RefParser().dereference(...args);
		}
		async dereference(...input) {
			let args;
			try {
				args = normalizeArgs(input, false);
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
	parse = $RefParser.parse;
	resolve = $RefParser.resolve;
	bundle = $RefParser.bundle;
	dereference = $RefParser.dereference;
}));
// node_modules/@apidevtools/swagger-parser/lib/options.js
var require_options = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	var { getJsonSchemaRefParserDefaultOptions } = (init_lib(), require_rolldown_runtime.__requireESM(lib_exports));
	var schemaValidator = require_schema();
	var specValidator = require_spec();
	module.exports = ParserOptions;
	function merge(target, source) {
		if (isMergeable(source)) {
			const keys = Object.keys(source).filter((key) => ![
				"__proto__",
				"constructor",
				"prototype"
			].includes(key));
			for (let i = 0; i < keys.length; i++) {
				const key = keys[i];
				const sourceSetting = source[key];
				const targetSetting = target[key];
				if (isMergeable(sourceSetting)) target[key] = merge(targetSetting || {}, sourceSetting);
				else if (sourceSetting !== void 0) target[key] = sourceSetting;
			}
		}
		return target;
	}
	function isMergeable(val) {
		return val && typeof val === "object" && !Array.isArray(val) && !(val instanceof RegExp) && !(val instanceof Date);
	}
	function ParserOptions(_options) {
		return merge(merge(getJsonSchemaRefParserDefaultOptions(), ParserOptions.defaults), _options);
	}
	ParserOptions.defaults = { validate: {
		schema: schemaValidator,
		spec: specValidator
	} };
}));
// node_modules/call-me-maybe/src/next.js
var require_next = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	function makeNext() {
		if (typeof process === "object" && typeof process.nextTick === "function") return process.nextTick;
		else if (typeof setImmediate === "function") return setImmediate;
		else return function next(f) {
			setTimeout(f, 0);
		};
	}
	module.exports = makeNext();
}));
// node_modules/call-me-maybe/src/maybe.js
var require_maybe = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	var next = require_next();
	module.exports = function maybe(cb, promise) {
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
			return;
		} else return promise;
	};
}));
// node_modules/@apidevtools/swagger-parser/lib/index.js
var require_lib = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	var validateSchema = require_schema();
	var validateSpec = require_spec();
	var { jsonSchemaParserNormalizeArgs: normalizeArgs, dereferenceInternal: dereference, $RefParser } = (init_lib(), require_rolldown_runtime.__requireESM(lib_exports));
	var util = require_util();
	var Options = require_options();
	var maybe = require_maybe();
	var supported31Versions = [
		"3.1.0",
		"3.1.1",
		"3.1.2"
	];
	var supported30Versions = [
		"3.0.0",
		"3.0.1",
		"3.0.2",
		"3.0.3",
		"3.0.4"
	];
	var supportedVersions = [...supported31Versions, ...supported30Versions];
	var SwaggerParser = class extends $RefParser {
		async parse(path, api, options, callback) {
			let args = normalizeArgs(arguments);
			args.options = new Options(args.options);
			try {
				let schema = await super.parse(args.path, args.schema, args.options);
				if (schema.swagger) {
					if (typeof schema.swagger === "number") throw new SyntaxError("Swagger version number must be a string (e.g. \"2.0\") not a number.");
					else if (schema.info && typeof schema.info.version === "number") throw new SyntaxError("API version number must be a string (e.g. \"1.0.0\") not a number.");
					else if (schema.swagger !== "2.0") throw new SyntaxError(`Unrecognized Swagger version: ${schema.swagger}. Expected 2.0`);
				} else {
					if (schema.paths === void 0) {
						if (supported31Versions.indexOf(schema.openapi) !== -1) {
							if (schema.webhooks === void 0) throw new SyntaxError(`${args.path || args.schema} is not a valid Openapi API definition`);
						} else throw new SyntaxError(`${args.path || args.schema} is not a valid Openapi API definition`);
					} else if (typeof schema.openapi === "number") throw new SyntaxError("Openapi version number must be a string (e.g. \"3.0.0\") not a number.");
					else if (schema.info && typeof schema.info.version === "number") throw new SyntaxError("API version number must be a string (e.g. \"1.0.0\") not a number.");
					else if (supportedVersions.indexOf(schema.openapi) === -1) throw new SyntaxError(`Unsupported OpenAPI version: ${schema.openapi}. Swagger Parser only supports versions ${supportedVersions.join(", ")}`);
					util.fixOasRelativeServers(schema, args.path);
				}
				return maybe(args.callback, Promise.resolve(schema));
			} catch (err) {
				return maybe(args.callback, Promise.reject(err));
			}
		}
		async validate(path, api, options, callback) {
			let me = this;
			let args = normalizeArgs(arguments);
			args.options = new Options(args.options);
			let circular$RefOption = args.options.dereference.circular;
			args.options.validate.schema && (args.options.dereference.circular = "ignore");
			try {
				await this.dereference(args.path, args.schema, args.options);
				args.options.dereference.circular = circular$RefOption;
				if (args.options.validate.schema) {
					validateSchema(me.api);
					if (me.$refs.circular) {
						if (circular$RefOption === true) dereference(me, args.options);
						else if (circular$RefOption === false) throw new ReferenceError("The API contains circular references");
					}
				}
				if (args.options.validate.spec) validateSpec(me.api);
				return maybe(args.callback, Promise.resolve(me.schema));
			} catch (err) {
				return maybe(args.callback, Promise.reject(err));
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
		return new SwaggerParser().validate(...args);
	};
	defaultExport.dereference = (...args) => {
		return new SwaggerParser().dereference(...args);
	};
	defaultExport.bundle = (...args) => {
		return new SwaggerParser().bundle(...args);
	};
	defaultExport.parse = (...args) => {
		return new SwaggerParser().parse(...args);
	};
	defaultExport.resolve = (...args) => {
		return new SwaggerParser().resolve(...args);
	};
	defaultExport.default = defaultExport;
	defaultExport.SwaggerParser = defaultExport;
	module.exports = defaultExport;
}));
Object.defineProperty(exports, "default", {
	enumerable: true,
	get: function() {
		return require_lib();
	}
});
