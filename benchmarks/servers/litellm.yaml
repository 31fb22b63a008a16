general_settings:
  master_key: os.environ/SERVER_KEY
litellm_settings:
  telemetry: false
router_settings:
  num_retries: 0
model_list:
  # Translated to llama.cpp's chat completions.
  - model_name: bridge
    litellm_params:
      model: openai/smol
      api_base: http://127.0.0.1:18181/v1
      api_key: os.environ/SERVER_KEY
      use_chat_completions_api: true
      drop_params: true
  # Passed on to the reference server.
  - model_name: kimi-k3.1-pro
    litellm_params:
      model: openai/kimi-k3.1-pro
      api_base: http://127.0.0.1:18186/v1
      api_key: os.environ/SERVER_KEY
    model_info:
      supports_reasoning: true
  # The same, but not declared to reason.
  - model_name: kimi-k3.1-pro-highspeed
    litellm_params:
      model: openai/kimi-k3.1-pro-highspeed
      api_base: http://127.0.0.1:18186/v1
      api_key: os.environ/SERVER_KEY
