# Model-written.

status: {passed: 合格, failed: 不合格, error: エラー, skipped: 対象外}
not_a_scenario: "マニフェスト、クエリ、またはスキーマであり、シナリオではありません。"
entry: "{name}の{table}"
mismatch: "{entry}：期待値は{expected}、結果は{found}"
disagreement: "{entry}：版によって異なります"
silence: "gaps：規定のない条項が版によって異なります"
passed: {one: "合格{count}件", many: "合格{count}件"}
failed: {one: "不合格{count}件", many: "不合格{count}件"}
agreed: {one: "相違なし{count}件", many: "相違なし{count}件"}
disagreed: {one: "版による相違あり{count}件", many: "版による相違あり{count}件"}
errors: {one: "エラー{count}件", many: "エラー{count}件"}
interrupted: 中断しました。残りのシナリオは未検査です。
progress: "検査済み{count}件（不合格{failed}件、エラー{errors}件）"
working:
  busy: "処理中（{seconds}秒）"
  playing: "イベント{event}／{events}を処理中、可能性{count}通り（{seconds}秒）"
  searching: "探索中、{total}件中{count}件が確定（{seconds}秒）"
written: "{file}に{total}件中{count}件のシナリオを書き出しました"
