# Model-written.

summary: "{file}：{what}{closest}（言語 {language}、文字コード {encoding}）"
edition: "版は{name}"
no_edition: 確認が済むまで版は未定
closest: "。最も近いのは{name}"
date: "時期：{period}"
mixed: 複数の時期が混在している
heading: "見出し（ルールとしては読まない）：{heading}"
warning: "警告：{text}"
unrecognised: 識別できず
known: "既知 {known}/{count}"
example: "例 {name}"
status: {known: 既知, likely: 類似, unknown: 不明}

period:
  range: "{first}から{last}"
  since: "{since}以降"
  between: "{since}から{until}まで"
  wording: "{names}と同じ文言（施行は{dates}）"
  meaning: "{names}と同じ意味（施行は{dates}）"
  nearest: "{names}に最も近い（施行は{dates}）"
  likely: "{names}に似ている（施行は{dates}）"

change: {same: 同一, moved: 移動, editorial: 表現のみ, meaning: 意味の変更, added: 追加, removed: 削除, unreviewed: 未確認}
diff:
  example: "例 {name}"
  only: "{side}のみ：{names}"
  outcome: "例の結果が異なる。`pyengine audit FILE` でテキストの例をそのルールと照合できる"
  steps: "Aの手順：{a}。Bの手順：{b}"
  witness: "実例の探索：{command}"

notice:
  other_language: "この言語（{language}）の手がかりはない。条項は番号で分割するが、意味は分からない。"
  two_languages: 'このテキストは2つの言語で書かれています。読み取ったのは一方（{language}）だけで、もう一方（{other}）とは照合していません。'
  encoding_damage: "文字化け：ルール中で ? や置換文字になった文字が{count}個ある。"
  encoding_repaired: "文字化け：このファイルは以前に誤った文字コードで読まれている。それを元に戻した。"
  several_copies: "ファイルにはこのルールが{count}回現れる。{line}行目のものだけを読んだ。"
  other_number: "ルールの番号はここでは{number}だが、{wording}では{official}である。"
  needs_review: "記録にない文が{count}個ある。人による確認が必要である。"
  own_record: "一部の文は、自分で記録した{name}によってのみ既知である。"
  mixed_periods: "複数の時期が混在している：{older}（{older_clause}）は{older_since}から{older_until}までの文言、{newer}（{newer_clause}）は{newer_since}以降の文言である。"
  may_mix_periods: "複数の時期が混在している可能性がある：{older}（{older_clause}）は{older_since}から{older_until}までの文言に、{newer}（{newer_clause}）は{newer_since}以降の文言に似ている。"
  extra_provision: "{label}（{clause}）はどの公式の条文とも一致しない：{wording}にない{provision}を定めている。"
  missing_provision: "{label}（{clause}）はどの公式の条文とも一致しない：{wording}にある{provision}を欠いている。"
  other_order: "{label}（{clause}）はどの公式の条文とも一致しない：手順の順序が{wording}と異なる。"
  omitted_lead: "{wording}の冒頭の文がない。"
  omitted_clause: "条項{clause}（{wording}の{label}）がない。"
  unfound_clause: "条項{clause}（{wording}の{label}）は、抜けているか、不明な文の中にある。"
  repeated_clause: "条項{clause}が{count}回現れる。"
  two_answers: "同じ問題に答える{first}と{second}の両方が定められている。"
  no_letters: "枝番が書かれていない条項が{count}個ある。番号は{wording}のものを使う。"
  miscounted_letter: "枝番を順に数えると条項{clause}は{counted}になるが、{counted}ではなく{label}である。"
  misleading_letter: "条項{clause}の番号はここでは{printed}だが、{wording}では{label}である。"
  repeated_letter: "番号{label}が{count}回使われている。"
  new_reference: "{label}はルール{cited}を参照しているが、確認済みの文では{reviewed}である。番号の変更とみなす。"
  rearranged_example: "{label}の例は既知の文からなるが、その組み合わせは未確認である。同梱のどの例にも対応づけない。"
  dangling_reference: "{line}行目（{place}）は{reference}を参照しているが、このテキストにその条項はない。"
  wrong_reference: "{line}行目（{place}）は{reference}（条項{clause}）を参照しているが、{meant_label}（条項{meant}）のことと思われる。"
