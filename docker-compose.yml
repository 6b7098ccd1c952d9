# Needs LIVEKIT_API_SECRET; see docs/deployment.md.
# WebRTC and SIP put addresses inside their messages, so everything uses the host's network, on loopback.
name: sayso

x-service: &service
  network_mode: host
  restart: unless-stopped

x-keys: &keys
  LIVEKIT_API_KEY: ${LIVEKIT_API_KEY:-sayso}
  LIVEKIT_API_SECRET: ${LIVEKIT_API_SECRET:?make one with openssl rand -hex 32}

services:
  agent:
    <<: *service
    build: .
    command: worker --port 0 ${SAYSO_ARGS:-}
    environment:
      <<: *keys
      LIVEKIT_URL: ws://127.0.0.1:7880
      SAYSO_LLM:
      SAYSO_LLM_URL:
      SAYSO_LLM_API_KEY:
      SAYSO_STT:
      SAYSO_VOICE:
      SAYSO_LANGUAGE:
      SAYSO_INSTRUCTIONS:
      SIP_USERNAME:
      SIP_PASSWORD:
    volumes:
      - models:/models
      - data:/data
      - ${SAYSO_APP_DIR:-./examples}:/app:ro
    init: true
    cap_drop: [ALL]
    stop_grace_period: 40s  # the drain, and the goodbyes after it
    depends_on:
      livekit:
        condition: service_healthy

  livekit:
    <<: *service
    image: livekit/livekit-server:v1.13.5
    command: --config /etc/livekit.yaml
    environment:
      LIVEKIT_KEYS: "${LIVEKIT_API_KEY:-sayso}: ${LIVEKIT_API_SECRET:?make one with openssl rand -hex 32}"
    volumes:
      - ./deploy/livekit.yaml:/etc/livekit.yaml:ro
    healthcheck:
      test: wget -q -O /dev/null http://127.0.0.1:7880/
      interval: 5s
    depends_on:
      redis:
        condition: service_healthy

  redis:
    <<: *service
    image: redis:7.4.6-alpine
    command: redis-server /etc/redis.conf
    volumes:
      - ./deploy/redis.conf:/etc/redis.conf:ro
      - redis:/data
    healthcheck:
      test: redis-cli -p 7879 ping
      interval: 5s

  sip:
    <<: *service
    profiles: [sip]
    image: livekit/sip:v1.10.0
    environment: *keys
    volumes:
      - ./deploy/sip.yaml:/sip/config.yaml:ro
    depends_on:
      livekit:
        condition: service_healthy

  ollama:
    <<: *service
    profiles: [ollama]
    image: ollama/ollama:0.24.0
    environment:
      OLLAMA_HOST: 127.0.0.1:11434
    volumes:
      - ollama:/root/.ollama

volumes:
  models:
  data:
  redis:
  ollama:
