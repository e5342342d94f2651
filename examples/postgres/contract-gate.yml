spec: openapi.yaml
sweep-kinds: all
database: postgres
