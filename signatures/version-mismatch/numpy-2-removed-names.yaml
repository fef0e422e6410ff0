title: The code uses a name that NumPy 2 removed
when:
  - error: was removed in the NumPy 2.0 release
advice:
  - when: [is: own-code]
    say: The failing line is in this project, not in your code, and needs the replacement that the message names.
  - unless: [is: own-code]
    say: Upgrade the package in the last frame outside NumPy. If that code is yours, use the replacement that the message names.
  - Until then, `python -m pip install "numpy<2"` works on Python 3.12 and older.
fix:
  - {url: 'https://numpy.org/devdocs/numpy_2_0_migration_guide.html', text: NumPy's migration guide, status: confirmed}
must-match: 'AttributeError: `np.Inf` was removed in the NumPy 2.0 release. Use `np.inf` instead.'
must-not-match: "AttributeError: module 'numpy' has no attribute 'float'."
