overlay: 1.1.0
info:
  title: What the prose and the Responses protocol add to the vendor's schemas
  version: 1.0.0
# Replies are validated as JSON Schema draft 4, in which 1.0 is no integer, so use only its keywords.
# Three extensions steer the findings:
#   x-expected  fields whose absence is a warning (an absent `required` field is an error)
#   x-fixed     the enum beside it is a value that the page calls fixed
#   x-name      what findings call this object
extends: kimi-responses.yaml
actions:
  - target: $.components.schemas.ResponsesResponse
    update:
      x-name: response
      required: [id, object, created_at, status, model, output]
      properties:
        id: {minLength: 1}
        store: {enum: [false], x-fixed: true}
        background: {enum: [false, null], x-fixed: true}
        previous_response_id: {enum: [null], x-fixed: true}
        conversation: {enum: [null], x-fixed: true}
        incomplete_details: {required: [reason]}
        error: {required: [message], x-expected: [code]}
        prompt_cache_options: {x-expected: [mode, ttl]}

  - target: $.components.schemas.ResponsesUsage
    update:
      x-name: usage
      required: [input_tokens, output_tokens, total_tokens]
      x-expected: [input_tokens_details, output_tokens_details]
      properties:
        input_tokens_details: {required: [cached_tokens]}
        output_tokens_details: {required: [reasoning_tokens]}
  - target: $.components.schemas.ResponsesUsage..[?@.type == 'integer']
    update: {minimum: 0}

  - target: $.components.schemas.ResponsesOutputItem
    update: {x-name: item}
  - target: $.components.schemas.ResponsesOutputReasoningItem
    update:
      x-name: reasoning
      required: [type, id, summary]
      x-expected: [status]
      properties:
        id: {minLength: 1}
        summary:
          items: {x-name: summary_text, required: [type, text]}
        encrypted_content: {enum: [null], x-fixed: true}
  - target: $.components.schemas.ResponsesOutputMessageItem
    update:
      x-name: message
      required: [type, id, role, content]
      x-expected: [status]
      properties:
        id: {minLength: 1}
        content:
          items: {x-name: output_text, required: [type, text, annotations]}
  - target: $.components.schemas.ResponsesOutputFunctionCallItem
    update:
      x-name: function_call
      required: [type, id, call_id, name, arguments]
      x-expected: [status]
      properties:
        id: {minLength: 1}
        call_id: {minLength: 1}
        name: {minLength: 1}
  - target: $.components.schemas.ResponsesOutputCustomToolCallItem
    update:
      x-name: custom_tool_call
      required: [type, id, call_id, name, input]
      x-expected: [status]
      properties:
        id: {minLength: 1}
        call_id: {minLength: 1}
        name: {minLength: 1}
  - target: $.components.schemas.ResponsesOutputWebSearchCallItem
    update:
      x-name: web_search_call
      required: [type, id]
      x-expected: [status]
      properties:
        id: {minLength: 1}
        action:
          x-expected: [type]
          properties:
            sources:
              items: {required: [url], x-expected: [type]}
        results:
          items: {required: [image_url], x-expected: [type]}

  # A rule judges this status, which is only a warning on the cut item of an incomplete reply.
  - target: $.components.schemas[?@['x-name'] && @.properties.status && !@.properties.output].properties.status
    update: {enum: [incomplete]}

  - target: $.components.schemas.ErrorResponse
    update:
      x-name: body
      properties:
        error: {x-name: error}

  - target: $.components.schemas.ResponsesStreamEvent
    update:
      oneOf:
        - $ref: '#/components/schemas/CreatedEvent'
        - $ref: '#/components/schemas/InProgressEvent'
        - $ref: '#/components/schemas/CompletedEvent'
        - $ref: '#/components/schemas/IncompleteEvent'
        - $ref: '#/components/schemas/FailedEvent'
        - $ref: '#/components/schemas/OutputItemAddedEvent'
        - $ref: '#/components/schemas/OutputItemDoneEvent'
        - $ref: '#/components/schemas/ContentPartAddedEvent'
        - $ref: '#/components/schemas/ContentPartDoneEvent'
        - $ref: '#/components/schemas/OutputTextDeltaEvent'
        - $ref: '#/components/schemas/OutputTextDoneEvent'
        - $ref: '#/components/schemas/ReasoningSummaryPartAddedEvent'
        - $ref: '#/components/schemas/ReasoningSummaryPartDoneEvent'
        - $ref: '#/components/schemas/ReasoningSummaryTextDeltaEvent'
        - $ref: '#/components/schemas/ReasoningSummaryTextDoneEvent'
        - $ref: '#/components/schemas/FunctionCallArgumentsDeltaEvent'
        - $ref: '#/components/schemas/FunctionCallArgumentsDoneEvent'
        - $ref: '#/components/schemas/CustomToolCallInputDeltaEvent'
        - $ref: '#/components/schemas/CustomToolCallInputDoneEvent'
        - $ref: '#/components/schemas/WebSearchCallInProgressEvent'
        - $ref: '#/components/schemas/WebSearchCallSearchingEvent'
        - $ref: '#/components/schemas/WebSearchCallCompletedEvent'
        - $ref: '#/components/schemas/ErrorEvent'

  - target: $.components.schemas
    update:
      CreatedEvent:
        type: object
        required: [response]
        properties:
          type: {enum: [response.created]}
          response: {$ref: '#/components/schemas/ResponsesResponse'}
      InProgressEvent:
        type: object
        required: [response]
        properties:
          type: {enum: [response.in_progress]}
          response: {$ref: '#/components/schemas/ResponsesResponse'}
      CompletedEvent:
        type: object
        required: [response]
        properties:
          type: {enum: [response.completed]}
          response: {$ref: '#/components/schemas/ResponsesResponse'}
      IncompleteEvent:
        type: object
        required: [response]
        properties:
          type: {enum: [response.incomplete]}
          response: {$ref: '#/components/schemas/ResponsesResponse'}
      FailedEvent:
        type: object
        required: [response]
        properties:
          type: {enum: [response.failed]}
          response: {$ref: '#/components/schemas/ResponsesResponse'}
      OutputItemAddedEvent:
        type: object
        required: [output_index, item]
        properties:
          type: {enum: [response.output_item.added]}
          output_index: {type: integer}
          item: {$ref: '#/components/schemas/ResponsesOutputItem'}
      OutputItemDoneEvent:
        type: object
        required: [output_index, item]
        properties:
          type: {enum: [response.output_item.done]}
          output_index: {type: integer}
          item: {$ref: '#/components/schemas/ResponsesOutputItem'}
      ContentPartAddedEvent:
        type: object
        required: [item_id, output_index, content_index, part]
        properties:
          type: {enum: [response.content_part.added]}
          item_id: {type: string}
          output_index: {type: integer}
          content_index: {type: integer}
          part: {$ref: '#/components/schemas/ResponsesOutputMessageItem/properties/content/items'}
      ContentPartDoneEvent:
        type: object
        required: [item_id, output_index, content_index, part]
        properties:
          type: {enum: [response.content_part.done]}
          item_id: {type: string}
          output_index: {type: integer}
          content_index: {type: integer}
          part: {$ref: '#/components/schemas/ResponsesOutputMessageItem/properties/content/items'}
      OutputTextDeltaEvent:
        type: object
        required: [item_id, output_index, content_index, delta]
        properties:
          type: {enum: [response.output_text.delta]}
          item_id: {type: string}
          output_index: {type: integer}
          content_index: {type: integer}
          delta: {type: string}
      OutputTextDoneEvent:
        type: object
        required: [item_id, output_index, content_index, text]
        properties:
          type: {enum: [response.output_text.done]}
          item_id: {type: string}
          output_index: {type: integer}
          content_index: {type: integer}
          text: {type: string}
      ReasoningSummaryPartAddedEvent:
        type: object
        required: [item_id, output_index, summary_index, part]
        properties:
          type: {enum: [response.reasoning_summary_part.added]}
          item_id: {type: string}
          output_index: {type: integer}
          summary_index: {type: integer}
          part: {$ref: '#/components/schemas/ResponsesOutputReasoningItem/properties/summary/items'}
      ReasoningSummaryPartDoneEvent:
        type: object
        required: [item_id, output_index, summary_index, part]
        properties:
          type: {enum: [response.reasoning_summary_part.done]}
          item_id: {type: string}
          output_index: {type: integer}
          summary_index: {type: integer}
          part: {$ref: '#/components/schemas/ResponsesOutputReasoningItem/properties/summary/items'}
      ReasoningSummaryTextDeltaEvent:
        type: object
        required: [item_id, output_index, summary_index, delta]
        properties:
          type: {enum: [response.reasoning_summary_text.delta]}
          item_id: {type: string}
          output_index: {type: integer}
          summary_index: {type: integer}
          delta: {type: string}
      ReasoningSummaryTextDoneEvent:
        type: object
        required: [item_id, output_index, summary_index, text]
        properties:
          type: {enum: [response.reasoning_summary_text.done]}
          item_id: {type: string}
          output_index: {type: integer}
          summary_index: {type: integer}
          text: {type: string}
      FunctionCallArgumentsDeltaEvent:
        type: object
        required: [item_id, output_index, delta]
        properties:
          type: {enum: [response.function_call_arguments.delta]}
          item_id: {type: string}
          output_index: {type: integer}
          delta: {type: string}
      FunctionCallArgumentsDoneEvent:
        type: object
        required: [item_id, output_index, arguments]
        properties:
          type: {enum: [response.function_call_arguments.done]}
          item_id: {type: string}
          output_index: {type: integer}
          arguments: {type: string}
          name: {type: [string, 'null']}
      CustomToolCallInputDeltaEvent:
        type: object
        required: [item_id, output_index, delta]
        properties:
          type: {enum: [response.custom_tool_call_input.delta]}
          item_id: {type: string}
          output_index: {type: integer}
          delta: {type: string}
      CustomToolCallInputDoneEvent:
        type: object
        required: [item_id, output_index, input]
        properties:
          type: {enum: [response.custom_tool_call_input.done]}
          item_id: {type: string}
          output_index: {type: integer}
          input: {type: string}
      WebSearchCallInProgressEvent:
        type: object
        required: [item_id, output_index]
        properties:
          type: {enum: [response.web_search_call.in_progress]}
          item_id: {type: string}
          output_index: {type: integer}
      WebSearchCallSearchingEvent:
        type: object
        required: [item_id, output_index]
        properties:
          type: {enum: [response.web_search_call.searching]}
          item_id: {type: string}
          output_index: {type: integer}
      WebSearchCallCompletedEvent:
        type: object
        required: [item_id, output_index]
        properties:
          type: {enum: [response.web_search_call.completed]}
          item_id: {type: string}
          output_index: {type: integer}
      ErrorEvent:
        description: The message stands beside the type, or inside an error object.
        type: object
        properties:
          type: {enum: [error]}
          message: {type: string}
          code: {type: [string, 'null']}
          error:
            type: object
            required: [message]
            properties:
              message: {type: string}
              code: {type: [string, 'null']}
        anyOf:
          - required: [message]
          - required: [error]
