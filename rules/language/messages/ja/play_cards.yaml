# Model-written.
unplayed:
  heading: "完全には処理されていないため、この答えは誤っているかもしれない"
  partial: "{name}：{number}番目の能力は一部だけ処理される。"
  unmodelled: "{name}：{number}番目の能力は処理されない。"
  irrelevant: "{name}：{number}番目の能力は処理されず、ここでのダメージ・ライフ・カード枚数を変えうる。"
  modelled: "{name}：{number}番目の能力の一部は処理されず、ここでのダメージ・ライフ・カード枚数を変えうる。"
data:
  bundled: "カードは同梱の索引（{date}）による。"
  imported: "カードは取り込んだデータ（{date}）と同梱の索引による。"
in_part: "完全には処理されず、影響しうるカードを含む結果：{count}件。どのカードかは`run`で分かる。"
