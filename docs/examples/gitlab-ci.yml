# Keep the job that fits: the first gates a gateway, and the second an application.
kimi-conformance:
  image: python:3.15
  script:
    # Set this variable to the git+https URL of kimi-conformance.
    - pip install -q "$KIMI_CONFORMANCE_SOURCE"
    # Your gateway, on port 4000, with http://127.0.0.1:8000/v1 as its upstream.
    - ./start-gateway.sh &
    - kimi-conformance run --base-url http://127.0.0.1:4000 --upstream 8000 --wait 120 --baseline kimi-baseline.toml
  artifacts:
    when: always
    paths: [reports/latest]
    reports:
      junit: reports/latest/junit.xml

kimi-drills:
  image: python:3.15
  script:
    - pip install -q "$KIMI_CONFORMANCE_SOURCE"
    # Install your application here. It must read OPENAI_BASE_URL, as the OpenAI SDKs do.
    # If it has tools, add --call TOOL for one that is safe to run many times, or --skip-tool '*'.
    # For a script: kimi-conformance drill -- python app.py
    - >
      kimi-conformance drill --start 'uvicorn service:app --port 8080' --ready http://127.0.0.1:8080/
      -- curl -sS 'http://127.0.0.1:8080/chat?message=Hello'
  artifacts:
    when: always
    paths: [reports/latest]
    reports:
      junit: reports/latest/junit.xml
