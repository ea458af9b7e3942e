sections:  # exam: draws was usable
  - from: rejections-of-all.yaml
# shows: draws was usable
