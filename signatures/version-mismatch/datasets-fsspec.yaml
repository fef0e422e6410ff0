title: An old `datasets` is running with a newer fsspec
when:
  - error: dataset cached in a LocalFileSystem is not supported
advice: Run `python -m pip install -U datasets`, and restart the notebook if there is one. Failing that, pin `fsspec==2023.9.2`.
fix:
  - {url: 'https://github.com/googlecolab/colabtools/issues/5338', text: upgrading `datasets`, status: confirmed}
needs: [datasets]
must-match: 'NotImplementedError: Loading a dataset cached in a LocalFileSystem is not supported.'
must-not-match: 'NotImplementedError: Loading a dataset cached in a S3FileSystem is not supported.'
