# For this machine only. docs/deployment.md says what to change to let a carrier in.
ws_url: ws://127.0.0.1:7880
redis:
  address: 127.0.0.1:7879
listen_ip: 127.0.0.1
nat_1_to_1_ip: 127.0.0.1
use_external_ip: false
sip_port: 5060
rtp_port: 10000-10200
max_cpu_utilization: 1  # workers on this machine use every core while they answer
logging:
  level: warn
