# For this machine only. docs/deployment.md says what to change to let others in.
port: 7880
bind_addresses: [127.0.0.1]
rtc:
  udp_port: 7882
  tcp_port: 0  # this one would listen on every address
  node_ip: 127.0.0.1
  use_external_ip: false
  enable_loopback_candidate: true
  ips:
    includes: [127.0.0.1/32]
  # Nothing answers here. With an empty list, clients are sent to Google's and Twilio's STUN servers.
  stun_servers: ["127.0.0.1:3478"]
redis:
  address: 127.0.0.1:7879
logging:
  level: warn
