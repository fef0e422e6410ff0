# The title heads the reply, so reword it to name the cause.
title: '`ShardError: … has … rows, but its index lists …`'
when:
  - error: '/ShardError: .+? has [-\d.e]+ rows, but its index lists [-\d.e]+/'
advice: The data changed after it was indexed. Run `heron index` again.
must-match: |-
  Traceback (most recent call last):
    File "/opt/asr/.venv/lib/python3.12/site-packages/heron/shards.py", line 1, in open_shards
  heron.errors.ShardError: /mnt/corpus/train-12.bin has 9120 rows, but its index lists 8800
must-not-match: 'OtherError: something else went wrong'
