image:
  tag: v1.11.1
