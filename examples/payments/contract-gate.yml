spec: openapi.yaml
claims: claims.json
# A real service would read this from a secret: ApiKey=${API_KEY}
credentials: [ApiKey=example-key-1]
