title: TensorFlow lists the CPU features that it was built for
kind: harmless
when:
  - log: /Your CPU supports instructions that this TensorFlow binary was not compiled to use|library wasn't compiled to use \w+(\.\d)? instructions, but these are available/
about: /\b(avx2?|sse[34]|fma)\b.*(warning|message|not compiled)|not compiled to use/
advice:
  - The line about CPU instructions is only a notice.
  - Everything works without them; a build from source could run CPU ops somewhat faster. `TF_CPP_MIN_LOG_LEVEL=2` hides the line.
must-match:
  title: What does the AVX2 message mean?
  body: 'I tensorflow/core/platform/cpu_feature_guard.cc:142] Your CPU supports instructions that this TensorFlow binary was not compiled to use: AVX2 FMA'
must-not-match: "F cpu_feature_guard.cc:37] The TensorFlow library was compiled to use AVX instructions, but these aren't available on your machine."
