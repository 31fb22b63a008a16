"""The API contract as data: the OpenAPI document, its overlays, the profiles and the requirements."""
