spec: openapi.yaml
sweep: true
