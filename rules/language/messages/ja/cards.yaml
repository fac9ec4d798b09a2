# Model-written.

show:
  both_names: "{printed}（{name}）"
  types: "タイプ：{value}"
  traits: "その他の特性：{value}"
  size: "パワーとタフネス：{value}"
  mana_value: "マナ総量：{value}"
  keywords: "キーワード：{value}"
  other_faces: "他の面：{value}"
  only_a_name: データにはこの面の名前しかありません。残りは `pyengine cards update` で追加できます。
  no_abilities: 能力はありません。
  ability: "{number}. {kind}：{status}"
  kind:
    keyword: キーワード能力
    static: 常在型能力
    triggered: 誘発型能力
    activated: 起動型能力
    mana: マナ能力
    spell: 呪文能力
  status:
    modelled: 対応済み。ゲームからの除外に関わる部分はすべて処理します。
    partial: 一部対応。結果に影響しうる部分の一部を処理しません。
    irrelevant: 無関係。ゲームからの除外には関わりません。
    unmodelled: 未対応。効果を処理しませんが、結果に影響する可能性があります。
  skips: "解釈したうえで省く部分：{skips}。"
  skip:
    combat: 戦闘への影響
    life: ライフ総量への影響
    cards: カードを見ることや並べ替えること
    nothing: ここでは結果を変えないもの（マナやコストなど）
    traits: 与える色やサブタイプ
  whole_text: "インポートしたテキスト（上の能力と対応しない部分があります）："
  text_date: "テキストは{date}時点のものです。"
  data:
    bundled: "カードデータ：同梱の索引（{date}）。{credit}"
    imported: "カードデータ：インポート済み（{date}）。{credit}"
import:
  done: "{source}から{cards:,}枚のカードをインポートしました。新しい面は{new:,}個です。"
  dated: "ファイルの日付は{date}です。各カードは最も新しいテキストに従って処理します。"
  undated: ファイルに日付がないため、同梱の索引にあるカードの動作は変わりません。
  kept: "カードデータの保存先は{file}です。"
  unchanged: "{source}の最新のファイル（{date}）はインポート済みです。"
doing: {downloading: ダウンロード中, reading: 読み込み中, compiling: コンパイル中}
coverage:
  column:
    kind: 種類
    cards: カード
    played: 処理あり
    whole: すべて対応済みか無関係
  abilities: "状態ごとの能力の数："
  method: 各面を1枚と数え、種類はテキストから判定します。「処理あり」には一部のみの処理も含みます。
  kind:
    core: 以下の5種の合計
    gain_control: コントロールを得る
    put_under_you: 自分のコントロール下で戦場に出す
    exile_until: 戦場を離れるまで追放する
    monarch: 統治者にする
    phase_out: フェイズ・アウトさせる
    initiative: イニシアチブを得る
    goad: 使嗾する
    extra_turn: 追加ターンを得る
    win_or_lose: ゲームに勝利・敗北する
    destroy: 破壊する
    token: トークンを生成する
    dies_trigger: 死亡時に誘発する
    leaves_trigger: 戦場を離れたときに誘発する
    all: すべてのカード
