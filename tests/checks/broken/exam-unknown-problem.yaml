sections:
  - from: no-such-topic  # file: picks nothing
