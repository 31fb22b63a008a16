# The schemas of EvoLink's reference page, constraint for constraint. The descriptions are ours.
# What the page says only in prose is in overlay.yaml, clauses.toml and profiles/.
openapi: 3.1.0
info:
  title: Kimi Responses API
  version: 1.0.0
  description: Three Kimi models behind the Responses protocol, as EvoLink serves them. Each has a context
    of 1,048,576 tokens and always reasons. What differs between them is in profiles/evolink.toml.
servers:
  - url: https://direct.evolink.ai
    description: Preferred for text models.
  - url: https://api.evolink.ai
    description: Alternative address.
security:
  - bearerAuth: []
paths:
  /v1/responses:
    post:
      tags: [Responses]
      summary: Create a reply
      description: Creates one reply, as JSON or as a stream that ends in response.completed, response.incomplete
        or response.failed. The server keeps no state, so a later turn carries all earlier output.
      operationId: createResponseKimi
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResponsesRequest'
            examples:
              simple:
                summary: Smallest request to Pro
                value:
                  model: kimi-k3.1-pro
                  input: Reply with OK.
                  reasoning:
                    effort: low
                  max_output_tokens: 1024
              highspeed:
                summary: Smallest request to Highspeed
                value:
                  model: kimi-k3.1-pro-highspeed
                  input: Reply with OK.
                  reasoning:
                    effort: low
                  max_output_tokens: 1024
              k3:
                summary: Smallest request to K3
                value:
                  model: kimi-k3
                  input: Reply with OK.
                  max_output_tokens: 1024
              streaming:
                summary: A stream
                value:
                  model: kimi-k3.1-pro
                  input: Reply with OK.
                  reasoning:
                    effort: low
                  max_output_tokens: 1024
                  stream: true
              multimodal:
                summary: An image
                value:
                  model: kimi-k3.1-pro
                  input:
                    - role: user
                      content:
                        - type: input_image
                          image_url: data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAEAAAABACAIAAAAlC+aJAAAAS0lEQVR42u3PQQkAAAgAsetfWiP4FgYrsGqeExAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBA4LMf88OL0EKXAAAAAAElFTkSuQmCC
                        - type: input_text
                          text: この画像を説明してください。
                  reasoning:
                    effort: low
                  max_output_tokens: 1024
              function_calling:
                summary: A function tool
                value:
                  model: kimi-k3.1-pro
                  input: 北京の今日の天気を調べてください。
                  reasoning:
                    effort: low
                  max_output_tokens: 1024
                  tools:
                    - type: function
                      name: get_weather
                      description: 指定した都市の天気を取得
                      parameters:
                        type: object
                        properties:
                          city:
                            type: string
                            description: 都市名
                        required: [city]
              web_search:
                summary: A web search
                value:
                  model: kimi-k3.1-pro
                  input: Use web search to find the official Kimi homepage URL.
                  reasoning:
                    effort: low
                  max_output_tokens: 1024
                  tools:
                    - type: web_search
              structured_output:
                summary: A strict schema (K3.1)
                value:
                  model: kimi-k3.1-pro
                  input: Return a JSON object with result equal to OK.
                  reasoning:
                    effort: low
                  max_output_tokens: 1024
                  text:
                    format:
                      type: json_schema
                      name: result
                      strict: true
                      schema:
                        type: object
                        properties:
                          result:
                            type: string
                        required: [result]
                        additionalProperties: false
              cache_1h:
                summary: Caching for an hour (K3.1)
                value:
                  model: kimi-k3.1-pro
                  input: Reply with OK.
                  reasoning:
                    effort: low
                  max_output_tokens: 1024
                  prompt_cache_options:
                    mode: implicit
                    ttl: 1h
      responses:
        '200':
          description: The reply.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ResponsesResponse'
            text/event-stream:
              schema:
                $ref: '#/components/schemas/ResponsesStreamEvent'
        '400':
          description: A parameter is invalid.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '401':
          description: The key is missing or wrong.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '403':
          description: The key may not use this resource.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '429':
          description: Too many requests, or no quota left.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
        '500':
          description: The server failed.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErrorResponse'
      security:
        - bearerAuth: []
components:
  schemas:
    ResponsesRequest:
      type: object
      required: [model, input]
      properties:
        model:
          type: string
          enum: [kimi-k3.1-pro, kimi-k3.1-pro-highspeed, kimi-k3]
          default: kimi-k3.1-pro
          description: The model to call. Capabilities differ by model.
        input:
          description: A string stands for one user message. An array holds the conversation in order.
          oneOf:
            - type: string
            - type: array
              items:
                $ref: '#/components/schemas/ResponsesInputItem'
        instructions:
          type: string
          description: System text that comes before all other instructions.
        stream:
          type: boolean
          default: false
          description: Send the reply as server-sent events.
        max_output_tokens:
          type: integer
          description: Upper bound on reasoning and answer together. The remaining context bounds them
            too.
          minimum: 1
          maximum: 1048576
          default: 131072
        reasoning:
          type: object
          description: How the model reasons.
          properties:
            effort:
              type: string
              enum: [low, high, max, medium, xhigh, minimal, none]
              default: max
              description: K3.1 has low, high and max, and reads medium as high, xhigh as max, and minimal
                and none as low. kimi-k3 has max alone. No value turns reasoning off.
        text:
          type: object
          description: How the answer is written.
          properties:
            format:
              type: object
              required: [type, schema]
              description: Holds the answer to a JSON Schema. K3.1 only.
              properties:
                type:
                  type: string
                  enum: [json_schema]
                name:
                  type: string
                  description: A label for the schema; output if omitted.
                schema:
                  type: object
                  description: The schema of the answer.
                strict:
                  type: boolean
                  description: Enforce the schema exactly.
        tools:
          type: array
          description: What the model may call.
          items:
            $ref: '#/components/schemas/ResponsesTool'
        tool_choice:
          $ref: '#/components/schemas/ResponsesToolChoice'
        include:
          type: array
          items:
            type: string
            enum: [web_search_call.results, web_search_call.action.sources]
          description: 'Extra fields of a web search to return: the pages that it found, or its images.'
        prompt_cache_options:
          type: object
          description: How the prompt is written to the cache. K3.1 only; if omitted, it is written for
            five minutes. Writes and reads have separate prices.
          properties:
            mode:
              type: string
              enum: [implicit]
              default: implicit
            ttl:
              type: string
              enum: [5m, 1h]
              default: 5m
              description: How long the entry lives.
        temperature:
          type: number
          default: 1
          description: Fixed at 1. K3.1 ignores the field; kimi-k3 refuses another value.
        top_p:
          type: number
          default: 0.95
          description: Fixed at 0.95. K3.1 ignores the field; kimi-k3 refuses another value.
    ResponsesResponse:
      type: object
      description: One reply.
      properties:
        id:
          type: string
          description: Differs for every reply.
        object:
          type: string
          enum: [response]
        created_at:
          type: integer
          description: Start, in Unix seconds.
        completed_at:
          type: [integer, 'null']
          description: End, in Unix seconds, when completed or incomplete. Null when in progress or failed.
        status:
          type: string
          enum: [in_progress, completed, incomplete, failed]
          description: The first snapshot of a stream is in_progress.
        model:
          type: string
          description: The model that wrote the reply.
        output:
          type: array
          description: 'In this order: any search, reasoning, message, tool calls.'
          items:
            $ref: '#/components/schemas/ResponsesOutputItem'
        usage:
          oneOf:
            - $ref: '#/components/schemas/ResponsesUsage'
            - type: 'null'
        incomplete_details:
          type: [object, 'null']
          description: Why an incomplete reply stopped.
          properties:
            reason:
              type: string
              enum: [max_output_tokens, content_filter]
        error:
          type: [object, 'null']
          description: Why a failed reply failed.
          properties:
            code:
              type: string
            message:
              type: string
        instructions:
          type: [string, 'null']
        reasoning:
          type: [object, 'null']
        text:
          type: [object, 'null']
        tools:
          type: [array, 'null']
          items:
            $ref: '#/components/schemas/ResponsesTool'
        tool_choice:
          oneOf:
            - $ref: '#/components/schemas/ResponsesToolChoice'
            - type: 'null'
        max_output_tokens:
          type: [integer, 'null']
        temperature:
          type: [number, 'null']
        top_p:
          type: [number, 'null']
        parallel_tool_calls:
          type: boolean
        service_tier:
          type: [string, 'null']
        store:
          type: boolean
          description: Always false.
        background:
          type: [boolean, 'null']
          description: Always false.
        previous_response_id:
          type: [string, 'null']
          description: Always null.
        conversation:
          type: [object, 'null']
          description: Always null.
        prompt_cache_options:
          type: object
          description: The cache settings in force, also when the request named none.
          properties:
            mode:
              type: string
              enum: [implicit]
              description: The mode in force.
            ttl:
              type: string
              enum: [5m, 1h]
              description: The lifetime in force.
    ResponsesStreamEvent:
      type: object
      description: 'One frame of a stream: an event line with the type, and a data line with this object.
        The type decides the other fields.'
      required: [type, sequence_number]
      properties:
        type:
          type: string
          enum:
            - response.created
            - response.in_progress
            - response.output_item.added
            - response.output_item.done
            - response.content_part.added
            - response.content_part.done
            - response.output_text.delta
            - response.output_text.done
            - response.reasoning_summary_part.added
            - response.reasoning_summary_part.done
            - response.reasoning_summary_text.delta
            - response.reasoning_summary_text.done
            - response.function_call_arguments.delta
            - response.function_call_arguments.done
            - response.custom_tool_call_input.delta
            - response.custom_tool_call_input.done
            - response.web_search_call.in_progress
            - response.web_search_call.searching
            - response.web_search_call.completed
            - response.completed
            - response.incomplete
            - response.failed
            - error
        sequence_number:
          type: integer
          description: Starts at 0 and rises.
    ErrorResponse:
      type: object
      properties:
        error:
          type: object
          properties:
            message:
              type: string
              description: The cause, for a person.
            type:
              type: string
              description: The class of error.
            code:
              type: string
              description: The cause, for a program.
          required: [message]
      required: [error]
    ResponsesInputItem:
      description: One entry of input. Without a type it is a message.
      oneOf:
        - $ref: '#/components/schemas/ResponsesMessageItem'
        - $ref: '#/components/schemas/ResponsesReasoningItem'
        - $ref: '#/components/schemas/ResponsesFunctionCallItem'
        - $ref: '#/components/schemas/ResponsesFunctionCallOutputItem'
        - $ref: '#/components/schemas/ResponsesCustomToolCallItem'
        - $ref: '#/components/schemas/ResponsesCustomToolCallOutputItem'
        - $ref: '#/components/schemas/ResponsesWebSearchCallItem'
        - $ref: '#/components/schemas/ResponsesAdditionalToolsItem'
    ResponsesTool:
      description: One of four kinds of tool. No other kind is supported.
      oneOf:
        - $ref: '#/components/schemas/ResponsesFunctionTool'
        - $ref: '#/components/schemas/ResponsesCustomTool'
        - $ref: '#/components/schemas/ResponsesNamespaceTool'
        - $ref: '#/components/schemas/ResponsesWebSearchTool'
      discriminator:
        propertyName: type
        mapping:
          function: '#/components/schemas/ResponsesFunctionTool'
          custom: '#/components/schemas/ResponsesCustomTool'
          namespace: '#/components/schemas/ResponsesNamespaceTool'
          web_search: '#/components/schemas/ResponsesWebSearchTool'
    ResponsesToolChoice:
      type: string
      enum: [auto]
      description: The model decides whether to call a tool.
    ResponsesOutputItem:
      description: One entry of output.
      oneOf:
        - $ref: '#/components/schemas/ResponsesOutputReasoningItem'
        - $ref: '#/components/schemas/ResponsesOutputMessageItem'
        - $ref: '#/components/schemas/ResponsesOutputFunctionCallItem'
        - $ref: '#/components/schemas/ResponsesOutputCustomToolCallItem'
        - $ref: '#/components/schemas/ResponsesOutputWebSearchCallItem'
      discriminator:
        propertyName: type
        mapping:
          reasoning: '#/components/schemas/ResponsesOutputReasoningItem'
          message: '#/components/schemas/ResponsesOutputMessageItem'
          function_call: '#/components/schemas/ResponsesOutputFunctionCallItem'
          custom_tool_call: '#/components/schemas/ResponsesOutputCustomToolCallItem'
          web_search_call: '#/components/schemas/ResponsesOutputWebSearchCallItem'
    ResponsesUsage:
      type: object
      description: Input counts cache reads and, on K3.1, cache writes. Output counts reasoning.
      properties:
        input_tokens:
          type: integer
          description: All input, cached or not.
        input_tokens_details:
          type: object
          properties:
            cached_tokens:
              type: integer
              description: Read from the cache.
            cache_write_tokens:
              type: integer
              description: Written to the cache.
        output_tokens:
          type: integer
          description: All output, with reasoning.
        output_tokens_details:
          type: object
          properties:
            reasoning_tokens:
              type: integer
              description: Spent on reasoning.
        total_tokens:
          type: integer
          description: Input and output together.
    ResponsesMessageItem:
      type: object
      description: A turn of the conversation.
      required: [role, content]
      properties:
        type:
          type: string
          enum: [message]
        role:
          type: string
          enum: [user, assistant, developer]
          description: A developer message acts as a system instruction.
        content:
          description: Text, or a list of parts.
          oneOf:
            - type: string
            - type: array
              items:
                $ref: '#/components/schemas/ResponsesInputContentPart'
        status:
          type: string
          enum: [completed]
    ResponsesReasoningItem:
      type: object
      description: Earlier reasoning, sent back. Where both are given, content is used and summary is
        not.
      required: [type]
      properties:
        type:
          type: string
          enum: [reasoning]
        id:
          type: string
        summary:
          type: array
          items:
            type: object
            required: [type, text]
            properties:
              type:
                type: string
                enum: [summary_text]
              text:
                type: string
        content:
          type: array
          items:
            type: object
            required: [type, text]
            properties:
              type:
                type: string
                enum: [reasoning_text]
              text:
                type: string
        status:
          type: string
          enum: [completed]
    ResponsesFunctionCallItem:
      type: object
      description: An earlier function call, sent back.
      required: [type, call_id, name, arguments]
      properties:
        type:
          type: string
          enum: [function_call]
        id:
          type: string
        call_id:
          type: string
          description: Pairs the call with its output.
        name:
          type: string
        namespace:
          type: string
          description: Set if the tool is in a namespace.
        arguments:
          type: string
          description: JSON, as a string.
        status:
          type: string
          enum: [completed]
    ResponsesFunctionCallOutputItem:
      type: object
      description: What a function returned.
      required: [type, call_id, output]
      properties:
        type:
          type: string
          enum: [function_call_output]
        call_id:
          type: string
          description: The call that this answers.
        output:
          description: Text, or a list of parts.
          oneOf:
            - type: string
            - type: array
              items:
                $ref: '#/components/schemas/ResponsesInputContentPart'
        status:
          type: string
          enum: [completed]
    ResponsesCustomToolCallItem:
      type: object
      description: An earlier custom tool call, sent back.
      required: [type, call_id, name, input]
      properties:
        type:
          type: string
          enum: [custom_tool_call]
        id:
          type: string
        call_id:
          type: string
          description: Pairs the call with its output.
        name:
          type: string
        namespace:
          type: string
          description: Set if the tool is in a namespace.
        input:
          type: string
          description: Free text from the model.
        status:
          type: string
          enum: [completed]
    ResponsesCustomToolCallOutputItem:
      type: object
      description: What a custom tool returned.
      required: [type, call_id, output]
      properties:
        type:
          type: string
          enum: [custom_tool_call_output]
        call_id:
          type: string
          description: The call that this answers.
        output:
          description: Text, or a list of parts.
          oneOf:
            - type: string
            - type: array
              items:
                $ref: '#/components/schemas/ResponsesInputContentPart'
        status:
          type: string
          enum: [completed]
    ResponsesWebSearchCallItem:
      type: object
      description: An earlier search, sent back with the rest of the history.
      required: [type]
      properties:
        type:
          type: string
          enum: [web_search_call]
        id:
          type: string
        status:
          type: string
          enum: [completed]
        action:
          type: object
          properties:
            type:
              type: string
              enum: [search]
            query:
              type: string
    ResponsesAdditionalToolsItem:
      type: object
      description: Declares more tools, callable from this point of the conversation on.
      required: [type, role, tools]
      properties:
        type:
          type: string
          enum: [additional_tools]
        id:
          type: string
        role:
          type: string
          enum: [developer]
        tools:
          type: array
          items:
            $ref: '#/components/schemas/ResponsesTool'
    ResponsesFunctionTool:
      type: object
      description: A tool whose arguments follow a JSON Schema.
      required: [type, name]
      properties:
        type:
          type: string
          enum: [function]
        name:
          type: string
          description: Must match the pattern.
          pattern: ^[a-zA-Z_][a-zA-Z0-9-_]{0,127}$
        description:
          type: string
        parameters:
          type: object
          description: The schema of the arguments.
        strict:
          type: boolean
    ResponsesCustomTool:
      type: object
      description: A tool that takes free text and is called through a custom_tool_call item. It needs
        a Lark grammar.
      required: [type, name, format]
      properties:
        type:
          type: string
          enum: [custom]
        name:
          type: string
          enum: [apply_patch]
          description: The one supported custom tool.
        description:
          type: string
        format:
          type: object
          description: What the text must look like.
          required: [type, syntax, definition]
          properties:
            type:
              type: string
              enum: [grammar]
            syntax:
              type: string
              enum: [lark]
            definition:
              type: string
              description: The grammar's source.
    ResponsesNamespaceTool:
      type: object
      description: A named group of function and custom tools.
      required: [type, name, description, tools]
      properties:
        type:
          type: string
          enum: [namespace]
        name:
          type: string
        description:
          type: string
        tools:
          type: array
          items:
            oneOf:
              - $ref: '#/components/schemas/ResponsesFunctionTool'
              - $ref: '#/components/schemas/ResponsesCustomTool'
    ResponsesWebSearchTool:
      type: object
      description: Lets the server search the web and report it in a web_search_call item. A request has
        at most one.
      required: [type]
      properties:
        type:
          type: string
          enum: [web_search]
        filters:
          type: object
          description: Narrows the search.
          properties:
            allowed_domains:
              type: array
              items:
                type: string
              maxItems: 100
              description: Search these domains and no others.
        search_content_types:
          type: array
          items:
            type: string
            enum: [text, image]
          default: [text]
          description: Add image to search for images as well.
        image_settings:
          type: object
          description: Applies only to a search for images.
          properties:
            max_results:
              type: integer
              minimum: 1
              maximum: 10
              default: 3
              description: Return no more images than this.
            caption:
              type: boolean
              default: false
              description: Describe each image.
    ResponsesOutputReasoningItem:
      type: object
      description: What the model thought.
      properties:
        type:
          type: string
          enum: [reasoning]
        id:
          type: string
        summary:
          type: array
          description: The reasoning text.
          items:
            type: object
            properties:
              type:
                type: string
                enum: [summary_text]
              text:
                type: string
        encrypted_content:
          type: [string, 'null']
          description: Always null.
        status:
          type: string
          enum: [in_progress, completed]
    ResponsesOutputMessageItem:
      type: object
      description: The answer.
      properties:
        type:
          type: string
          enum: [message]
        id:
          type: string
        role:
          type: string
          enum: [assistant]
        content:
          type: array
          items:
            type: object
            properties:
              type:
                type: string
                enum: [output_text]
              text:
                type: string
              annotations:
                type: array
                items: {}
        status:
          type: string
          enum: [in_progress, completed]
    ResponsesOutputFunctionCallItem:
      type: object
      description: The model asks for a function to be run.
      properties:
        type:
          type: string
          enum: [function_call]
        id:
          type: string
        call_id:
          type: string
          description: Quote it in the function_call_output.
        name:
          type: string
        namespace:
          type: string
          description: Set if the tool is in a namespace.
        arguments:
          type: string
          description: JSON, as a string.
        status:
          type: string
          enum: [in_progress, completed]
    ResponsesOutputCustomToolCallItem:
      type: object
      description: The model asks for a custom tool to be run.
      properties:
        type:
          type: string
          enum: [custom_tool_call]
        id:
          type: string
        call_id:
          type: string
          description: Quote it in the custom_tool_call_output.
        name:
          type: string
        namespace:
          type: string
          description: Set if the tool is in a namespace.
        input:
          type: string
          description: Free text from the model.
        status:
          type: string
          enum: [in_progress, completed]
    ResponsesOutputWebSearchCallItem:
      type: object
      description: A search that the server chose to run. It needs a web_search tool in the request, and
        comes first in output.
      properties:
        type:
          type: string
          enum: [web_search_call]
        id:
          type: string
        status:
          type: string
          enum: [in_progress, completed]
        action:
          type: object
          description: What the search did.
          properties:
            type:
              type: string
              enum: [search]
            query:
              type: string
              description: The words searched for.
            sources:
              type: array
              description: The pages found. Only if include asks for them.
              items:
                type: object
                properties:
                  type:
                    type: string
                    enum: [url]
                  url:
                    type: string
                  title:
                    type: string
        results:
          type: array
          description: The images found. Only if include asks for them and the search covers images.
          items:
            type: object
            properties:
              type:
                type: string
                enum: [image_result]
              image_url:
                type: string
              thumbnail_url:
                type: string
              source_website_url:
                type: string
              caption:
                type: string
                description: Only if image_settings asks for captions.
    ResponsesInputContentPart:
      description: One part of a message or of a tool's output.
      oneOf:
        - type: object
          required: [type, text]
          properties:
            type:
              type: string
              enum: [input_text]
            text:
              type: string
        - type: object
          required: [type, image_url]
          properties:
            type:
              type: string
              enum: [input_image]
            image_url:
              type: string
              description: A base64 data URL. An http or https address is not supported.
            detail:
              type: string
              enum: [auto, low, high, original]
        - type: object
          description: Earlier assistant text, sent back.
          required: [type, text]
          properties:
            type:
              type: string
              enum: [output_text]
            text:
              type: string
  securitySchemes:
    bearerAuth:
      type: http
      scheme: bearer
      description: Every request carries an API key as a bearer token.
