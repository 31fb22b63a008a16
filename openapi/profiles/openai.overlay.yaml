overlay: 1.1.0
info:
  title: Where the plain Responses protocol is wider than the vendor page
  version: 1.0.0
# x-open on a oneOf, or on an object, lets a value with another `type` pass unjudged.
# x-nullable adds null to a type.
actions:
  - target: $.components.schemas..[?@['x-fixed']].enum
    remove: true
  - target: $.components.schemas.ResponsesOutputItem
    update: {x-open: true}
  - target: $.components.schemas.ResponsesOutputMessageItem.properties.content.items
    update: {x-open: true}
  - target: $.components.schemas.ResponsesOutputWebSearchCallItem.properties.action
    update: {x-open: true}
  - target: $.components.schemas.ResponsesOutputWebSearchCallItem.properties.action.properties.sources.items
    update: {x-open: true}
  - target: $.components.schemas.ResponsesOutputWebSearchCallItem.properties.results.items
    update: {x-open: true}
  - target: $.components.schemas['ResponsesOutputReasoningItem', 'ResponsesOutputCustomToolCallItem']['x-expected']
    remove: true
  - target: $.components.schemas.ResponsesOutputWebSearchCallItem.properties.status
    update: {enum: [searching, failed]}

  - description: Echoed parameters may hold anything, and optional fields may be null.
    target: $.components.schemas.ResponsesResponse.properties['instructions', 'tool_choice', 'prompt_cache_options', 'conversation']
    remove: true
  - target: $.components.schemas.ResponsesResponse.properties.tools.items
    remove: true
  - target: $.components.schemas.ResponsesResponse.properties['store', 'parallel_tool_calls']
    update: {x-nullable: true}
  - target: $.components.schemas['ResponsesOutputFunctionCallItem', 'ResponsesOutputCustomToolCallItem'].properties.namespace
    update: {x-nullable: true}
  - target: $.components.schemas.ResponsesResponse.properties.status
    update: {enum: [queued, cancelled]}
  - target: $.components.schemas.ResponsesResponse.properties.incomplete_details.properties.reason.enum
    remove: true
  - target: $.components.schemas.ErrorResponse.properties.error.properties['code', 'type']
    update: {x-nullable: true}
  - target: $.components.schemas.ResponsesResponse.properties.error.properties.code
    update: {x-nullable: true}

  - description: Of a request, only the top-level types are known.
    target: $.components.schemas.ResponsesRequest.required
    remove: true
  - target: $.components.schemas.ResponsesRequest.properties['tool_choice', 'prompt_cache_options']
    remove: true
  - target: $.components.schemas.ResponsesRequest.properties[*]['enum', 'items', 'properties', 'maximum']
    remove: true
  - target: $.components.schemas.ResponsesRequest.properties.input.oneOf[1].items
    remove: true
  - target: $.components.schemas.ResponsesRequest.properties[?@.type]
    update: {x-nullable: true}
