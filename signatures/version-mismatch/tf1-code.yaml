title: Code for TensorFlow 1 is running on TensorFlow 2
kind: symptom  # whoever writes more has usually started porting, or can't go back
when:
  - error:
      - /No module named '?tensorflow\.contrib(?![\w.])/
      - /module 'tensorflow(\.compat\.v\d)?' has no attribute 'contrib'/
      - /module 'tensorflow' has no attribute '(placeholder|Session|InteractiveSession|ConfigProto|GraphDef|get_default_graph|reset_default_graph|get_variable|variable_scope|global_variables_initializer|set_random_seed|app|gfile|logging|flags)'/
  - installed: tensorflow>=2
advice:
  - when: [{error: contrib}]
    say: '`tf.contrib` ended with TensorFlow 1, and `tf.compat.v1` doesn''t have it either.'
  - unless: [{error: contrib}]
    say: That name moved to `tf.compat.v1`. Graph code also needs `tf.compat.v1.disable_eager_execution()`.
  - when: [is: own-code]
    say: The failing line is in this project, not in your code, so the project needs porting.
  - unless: [is: own-code]
    say: Upgrade or port the code that uses it.
  - Until then, run it on the release that it was written for; TensorFlow 1.15 needs Python 3.7 or older.
fix:
  - {url: 'https://github.com/tensorflow/docs/blob/master/site/en/guide/migrate/migrate_tf2.md', text: migrating to TensorFlow 2, status: background}
must-match: "ModuleNotFoundError: No module named 'tensorflow.contrib'"
must-not-match: |
  TensorFlow 1.12.0
  AttributeError: module 'tensorflow' has no attribute 'Session'
