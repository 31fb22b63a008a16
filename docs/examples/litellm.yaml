# LiteLLM in front of the reference server.
general_settings:
  master_key: os.environ/GATEWAY_KEY
router_settings:
  num_retries: 0
model_list:
  - model_name: kimi-k3.1-pro
    litellm_params: {model: openai/kimi-k3.1-pro, api_base: "http://127.0.0.1:8000/v1", api_key: unused}
    model_info: {supports_reasoning: true}
  - model_name: kimi-k3.1-pro-highspeed
    litellm_params: {model: openai/kimi-k3.1-pro-highspeed, api_base: "http://127.0.0.1:8000/v1", api_key: unused}
    model_info: {supports_reasoning: true}
  - model_name: kimi-k3
    litellm_params: {model: openai/kimi-k3, api_base: "http://127.0.0.1:8000/v1", api_key: unused}
    model_info: {supports_reasoning: true}
