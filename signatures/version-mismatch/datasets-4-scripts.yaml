title: '`datasets` 4.0 stopped running loading scripts'
when:
  - error: Dataset scripts are no longer supported
advice: >-
  This dataset is loaded by a Python script. Use a copy of it in Parquet or another plain format, or install `datasets<4`, which still
  runs scripts.
fix:
  - {url: 'https://github.com/huggingface/datasets/issues/7693', text: going back to 3.6.0, status: confirmed}
must-match: 'RuntimeError: Dataset scripts are no longer supported, but found river_levels.py'
must-not-match: "FileNotFoundError: Couldn't find a dataset script at /data/river_levels.py"
