title: The data was written by `datasets` 4, and an older version is reading it
when:
  - error: Feature type 'List' not found
advice: >-
  Upgrade to `datasets` 4.0 or later. If you have to stay on an older version and the data came from your cache, delete that cached
  copy, so that it is built again.
fix:
  - {url: 'https://github.com/huggingface/datasets/issues/7739', text: older versions can't read the new type, status: confirmed}
must-match: "ValueError: Feature type 'List' not found. Available feature types: ['Value', 'Sequence']"
must-not-match: "ValueError: Feature type 'Mesh' not found. Available feature types: ['Value', 'List']"
