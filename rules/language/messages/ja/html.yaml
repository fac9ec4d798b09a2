# Model-written.

masthead: プレイヤーが多人数戦から除外されるとき
footer: このルールの非公式なモデルである pyengine で作成。公式の裁定ではない。手元のテキストからの引用を除き、ルールは言い換えである。翻訳はモデルによる。
compare: "{one} と {other} の比較"
history: 各改訂で変わったこと
audit: "{edition} の監査"
diff: 2つのテキストの条項ごとの比較
lead: 前文
unlisted: "ここに表示していない行：{count}件。"

revision:
  before: "改訂前"
  after: "改訂後"
  quoted: "（{edition}の文言）"

steps:
  start: 開始時
  event: "イベント{number}"
  all: すべて表示
  why: なぜ？
  unexplained: 規模が大きいため、各変化にはルールだけを示す。原因は `pyengine why` でたどれる。

table:
  fact: "{what}：{value}"
  was: "直前（{facts}）"
  open: 選択による
  effect: 効果
  trigger: 誘発型能力
  answer: 答え
  unchanged: "変化なし：{count}件"
  changed: 表示中のイベントの影響を受けた
  differs: 版によって異なる
  stripe: カードの帯の色はオーナーを表す。
  team: "チーム{name}"
  emperor: "皇帝"
  short:
    life: "ライフ"
    poison: "毒"
    hand: "手札"
    library: "ライブラリー"
  marked: "負っているダメージ：{value}"
  attacks_nothing: "攻撃先なし"
  perhaps: "{fact}（選択による）"

graph:
  title: コントロールの由来
  after: "イベント{number}の後"
  key: 破線：本来のコントローラー。点線：オーナー。実線：解決済みの効果。太線：常在型能力。薄い線：上書きされている。
  omitted: "ほか{count}件は省略。`pyengine graph --format svg --all` ですべて描画する。"

timeline:
  title: 2005年から現在までの条項
  key: 各マスの文字は、その文面での条項の記号である。
  answer: このシナリオの答え
  state:
    absent: なし
    held: 内容は同じ
    moved: 番号の変更
    revised: 規定の改訂
    outcome: 結果が変わる
    gap: 一方に規定がない
    undecided: 未決
    harmless: この範囲では同じ
