# Model-written.

run:
  edition: "版：{edition}"
  board: 盤面
  story: 経過
  changed: イベントによる変化
  opening: "最初のイベントの前："
  no_events: イベントはなく、盤面はそのままである。
  nothing: 何も変わらない。
  nothing_else: ほかには何も変わらない。
  over: ゲームは既に終わっている。
  rejoined: "その後、以上の場合の一部またはすべてで："
  each_may:
    one: "{names}は、オーナーの選択により{one}か{other}のいずれかに置かれる。この選択はほかの何にも影響しない。"
    many: "次のそれぞれは、オーナーの選択により{one}か{other}のいずれかに置かれ、その選択はほかの何にも影響しない：{names}。"
  likewise: "…ほか{count}件も同様（--all ですべて表示）。"
  more: "…ほか{count}件"
  columns: {name: 名前, what: 項目, before: 前, after: 後}

board:
  players: "ターン順：{players}。"
  left: "除外済み：{players}。"
  turn: "{player}のターンの{step}。"
  role: "{role}：{player}。"
  extra_turns: "予定されている追加ターン：{players}。"
  thing: "{name}：{facts}。"
  more:
    objects: "…ほかオブジェクト{count}個（{zones}）。"
    effects: "…ほか効果{count}個。"
    triggers: "…ほか誘発型能力{count}個。"
    ranges: "…ほか{count}人の影響範囲。"
  object:
    owner: "オーナーは{name}"
    under: "{name}のコントロール下で出た"
    stacked_by: "{name}が置いた"
    controller: "コントローラーは{name}"
    cast_by: "{name}が唱えた"
    attached_to: "{name}についている"
    attacking: "{name}を攻撃中"
    protector: "守る者は{name}"
    phased_out_under: "{name}のコントロール下でフェイズ・アウト"
    exiled_until_leaves: "{name}が戦場を離れるまで"
    exiled_until_monarch: "{name}の対戦相手が統治者になるまで"
    targets: "対象は{name}"
    blocking: "{name}をブロック中"
    source: "{name}の能力"
    enchants: "エンチャント（{name}）"
    face_down: "裏向き"
    scheme_deck: "計略デッキ内"
    exiled_from: "{name}から追放された"
    exiled_by: "{name}によって追放された"
    planar_deck: "次元デッキ内"
  effect:
    line: "効果「{name}」：{facts}。"
    to: "{name}に{thing}のコントロールを与える"
    static: "{name}のコントローラーが{thing}をコントロールする"
    source: "{name}の能力"
    keeps_phased_out: "{name}をフェイズ・アウトさせたままにする"
    bars_monarch: "{name}は統治者になれない"
    creatures_enter_under: "クリーチャーは{name}のコントロール下で出る"
    from_next_turn: "{name}の次のターンから"
    endless: 期限なし
    until:
      end_of_turn: ターン終了時まで
      next_turn: "{name}の次のターンまで"
      end_of_next_turn: "{name}の次のターンの終了時まで"
      loses_control: "{name}が{thing}をコントロールしている間"
      leaves: "{thing}が戦場にある間"
      loses_monarchy: "{name}が統治者である間"
    goad: "{name}が{thing}を使嗾している"
    cannot_lose: "{name}はゲームに敗北できない"
    cannot_win: "{name}はゲームに勝利できない"
    deployed: "チームメイトへの配置"
  trigger:
    line: "誘発型能力「{name}」：{facts}。"
    source: "{name}の能力"
    controller: "遅延誘発型、コントローラーは{name}"
    holder: "{name}に伴う能力"
    when:
      leaves_battlefield: 発生源が戦場を離れたとき
      dies: 発生源が死亡したとき
      another_leaves_battlefield: 他のパーマネントが戦場を離れたとき
      another_dies: 他のパーマネントが死亡したとき
      another_enters: 他のパーマネントが戦場に出たとき
      player_loses: プレイヤーが敗北したとき
      upkeep: アップキープの開始時
      end_step: 終了ステップの開始時
      opponent_end_step: 対戦相手の終了ステップの開始時
      happens: "「{label}」が起きたとき"
      role_taken: "プレイヤーが「{label}」を得たとき"
      enters: "発生源が戦場に出たとき"
      attacks: "発生源が攻撃したとき"
      blocks: "発生源がブロックしたとき"
      deals_combat_damage: "発生源がプレイヤーに戦闘ダメージを与えたとき"
      planeswalk: "発生源へプレインズウォークしたとき"
      set_in_motion: "発生源が実行中になったとき"
      cast: "発生源が唱えられたとき"
      any_cast: "呪文が唱えられたとき"
      any_enters: "パーマネントが戦場に出たとき"
      any_dies: "パーマネントが死亡したとき"
      any_leaves_battlefield: "パーマネントが戦場を離れたとき"
      any_attacks: "クリーチャーが攻撃したとき"
      any_blocks: "クリーチャーがブロックしたとき"
      blocked: "発生源がブロックされたとき"
      blocked_by: "クリーチャーが発生源をブロックしたとき"
      dealt_damage: "発生源にダメージが与えられたとき"
      targeted: "発生源が対象になったとき"
      reflexive: "生成された直後"
      any_sacrificed: "パーマネントが生け贄に捧げられたとき"
      any_deals_combat_damage: "クリーチャーがプレイヤーに戦闘ダメージを与えたとき"
      draw_step: "ドロー・ステップの開始時"
      main_step: "第1メイン・フェイズの開始時"
      combat_step: "戦闘の開始時"
    about:
      types: "タイプが{name}の場合に限る"
      attacked: "次への攻撃のみ：{name}"
      controller: "{name}がコントロールするオブジェクトに限る"
      player: "{name}の場合に限る"
      turn: "{name}のターンに限る"
      object: "特定のオブジェクトについてのみ"
      whom: "特定のプレイヤーについてのみ"
    whose:
      you: "そのコントローラー"
      opponent: "対戦相手"
      enchanted: "エンチャントされているプレイヤー"
    if:
      line: "条件：{facts}"
      in_game: "{player}がゲームに参加していること"
      is_monarch: "{player}が統治者であること"
      not_in_game: "{player}がゲームから除外されていること"
      not_is_monarch: "{player}が統治者でないこと"
      controls: "{player}が{value}をコントロールしていること"
      life_at_least: "{player}のライフが{value}点以上であること"
      life_at_most: "{player}のライフが{value}点以下であること"
      on_battlefield: "{value}が戦場にあること"
    repeats: "{until}毎回"
    provided: "条件つき"
  opening: "手札は配られており、最初のターンは{player}が行う。"
  variant: "変種ルール：{name}。"
  options: "選択ルール：{names}。"
  team: "チーム{name}：{players}。"
  emperor: "{name}（皇帝）"
  range: "影響範囲：{each}。"
  in_range: "{name}の影響範囲内：{players}。"
  markers: "ターン・マーカー：{players}。"
  amount: "{name} {amount}"
  commander_damage: "{name}が受けた統率者ダメージ：{each}。"
  from: "{name}から{amount}点"
  team_turn: "チーム{player}のターンの{step}。"

notes:
  heading: この結果を使う前に
  gap: "規定の欠落：{edition}はこの点（{topic}）を定めていない。「仮定」とある箇所は{rules}に従う。"
  gap_alone: "規定の欠落：{edition}はこの点（{topic}）を定めていない。"
  reading: "解釈：{says}"
  other: "もう一方の解釈（--reading {name}）：{says}"
  default: "既定の解釈（{name} を指定しない場合）：{says}"
  warning: "警告：{text}"
  rules: ルール（要約）
  rules_quoted: ルール（指定のテキストにあるものは引用）
  quotation: "「{text}」"
  paraphrase: "（要約）{text}"

moment:
  start: 開始時の盤面。
  after: "全{total}イベント中、{after}番目の後。"
  hint: "別の時点は --after N（0から{total}）で指定できる。"

what_if:
  player: "{player}がゲームから除外された場合"
  over: その時点でゲームは終わっており、誰も除外されない。
  member: "{player}（チーム{team}）がゲームから除外された場合"

graph:
  controllers: コントローラー
  chains: 連鎖（それぞれのコントロールが次のコントロールを与える）
  loops: ループ
  hangs_on: 各プレイヤーに依存するもの
  possibility: "プレイヤーの選択による可能性（{count}通り中の{number}）"
  overridden: "{label}（上書きされている）"
  edge: {default: 本来のコントローラー, owner: オーナー}
  columns: {name: 名前, controller: コントローラー, source: 依存先, through: 理由}

editions:
  columns: {name: 版, aliases: 別名, rule: ルール, clauses: 条項数, about: 変更点}
  hint: "--edition には日付、自作のマニフェスト、ルールのテキストも指定できる。解釈の一覧は `pyengine editions --readings`。"
  readings: 2通りに解釈できる箇所。--reading NAME で2つ目の解釈を採る。
  default: （既定）

examples:
  hint: "編集用にコピーするには：pyengine examples NAME --copy DIR"
  scenario: シナリオ（pyengine run NAME）
  case: 実際のゲームの事例（pyengine run NAME）
  query: クエリ（pyengine find）
  draft: 草案（コピーしてから --edition に指定）
  copied: "{path} を書き出した"

clause:
  title: "{edition}の{label}：{topic}（{clause}）"
  lacking: "{edition}にこの条項はない：{topic}（{clause}）"
  absent: 条項なし
  says: 内容（要約）
  quoted: 内容（指定のテキストにある文は引用）
  assumed: この版が定めていない点で仮定する答え
  variants: ここに関わる他のルール
  readings: 2通りに解釈できる箇所
  history: 沿革（+ は追加、- は削除。表現だけの変更は載せない）
  moved: 番号だけが変わる。
  encoding: "エンコーディング：{path}"
  order: "手順の順序：{steps}"
  step:
    owned: 所有オブジェクトの除外
    effects: コントロール変更効果の終了
    stack: スタックの整理
    rest: 残りの処理

size:
  players: {one: "プレイヤー{count}人", many: "プレイヤー{count}人"}
  objects: {one: "オブジェクト{count}個", many: "オブジェクト{count}個"}
  effects: {one: "効果{count}個", many: "効果{count}個"}
  triggers: {one: "誘発型能力{count}個", many: "誘発型能力{count}個"}
  events: {one: "イベント{count}個", many: "イベント{count}個"}
  then_events: {one: "イベント{count}個", many: "イベント{count}個"}
  labels: {one: "ラベル{count}個", many: "ラベル{count}個"}
  extra_turns: {one: "追加ターン{count}回", many: "追加ターン{count}回"}
  firings: {one: "1つの能力の未解決の誘発{count}回", many: "1つの能力の未解決の誘発{count}回"}
scope: "探索範囲：{variant}、最大で{sizes}。実例は{events}まで。"
scope_leaves_out: "{topics}は含まない。"
scope_numbers: "数は小さいものか、ルールの境界値に限る。"
scope_moments: "証明が扱うのは、同時に起こる2つのイベントまでである。"
topic:
  endings: 投了と勝敗・引き分けの効果
  totals: ライフ・毒・手札・ライブラリー
  combat: パワー・ブロック・攻撃宣言・ダメージによる役割の奪取
  options: 変種のもの以外の選択ルールと影響範囲
  decks: 指示によるプレインズウォークと計略デッキ
  descriptions: 記述されたプレイヤー・条件つきの誘発・関連した追放・裏向きのカード
  moments: 同時に起こる複数の移動、投了、敗北
  cards: "実在のカードの能力"
variant_name: {free_for_all: 無差別戦, team_vs_team: チーム対抗戦, two_headed_giant: 双頭巨人戦, emperor: 皇帝戦, alternating_teams: 交互チーム戦, archenemy: アーチエネミー戦, grand_melee: 大乱闘戦}

reason:
  unsettled: 実例も証明も得られないまま探索が終わった。時間を延ばすか範囲を狭めれば決まるかもしれない。
  topics: "次のものがなければ、そのような実例はない：{topics}。これらを含めると、実例も証明も得られないまま探索が終わった。"
  reads: "{place}のルールは、証明が扱えない形で{predicate}を読む。示せるのは違いがあることだけである。"
  numbers: "{place}のルールは数を使う。探索は独自に番号を振るので、証明はこれを扱えない。"
  order: "{place}のルールは2つの順序を区別しうるので、順序についての証明はこれを扱えない。"
  never_fires: "{place}のルールは、この範囲のどの盤面でも適用されない。条件を確かめるか、範囲を広げること。"
  shape: "{place}のルールは、未知の領域にあるカードなど、ゲームにありえない状態を生みうる。証明はこれを扱えない。"

witness:
  minimal: シナリオ（この範囲により小さいものがないことをソルバーが確認した）
  unproved: シナリオ（より小さいものがありうる。最小性は未証明）
  own: シナリオ
  cast: "実在のカードによる同じ例（再生して確認済み。マナは数えない）"
  no_cards: "このとおりに働く実在のカードは見つからなかった。"
  needs_none: "カードは必要ない。"
  bundled: "ソルバーの候補が成り立たなかったため、これは実在のカードによる同梱の例である。"

compare:
  title: "{one}と{other}の比較：{verdict}"
  different: {one: "相違は{count}件。", many: "相違は{count}件。"}
  same: この範囲内では同じ。
  same_here: このシナリオでは同じ。
  undecided: 未決。相違は見つかっていないが、ないとも確認できていない。
  clause: "{labels}（{topic}）"
  supporting: 関連ルール
  kind:
    outcome: "{clause}：結果が異なる。"
    gap: "{clause}：一方は定めており、他方は定めていない。"
  only: "{edition}のみ："
  outcomes: 対照表
  silent_on: 定めのない点
  under: "{edition}の場合"
  open: 未決（あるともないとも確認できていない）
  harmless: 表現は異なるが、この範囲内では同じ
  harmless_here: 表現は異なるが、このシナリオでは同じ

history:
  open: "未決：{clause}"
  witness: "実例（{sizes}）：{events}"
  cards: "実在のカードでは：{cards}。"
  contrast: "{subject}の{what}：以前は「{was}」、以後は「{now}」。"
  changes: {one: "答えは1回変わった。", many: "答えは{count}回変わった。"}
  relabelled:
    all: "ルール番号は{edition}のものである：{moves}。"
    one: "{then}は現在の{now}"
  only_gaps: "結果はどの公式の文言でも同じだが、すべての文言がそれを定めているわけではない。"
  constant: 答えはすべての公式の条文で同じである。
  period: {one: "{first}", many: "{first}から{last}まで（{count}版）"}
  impossible: この盤面は起こりえない。
  silent: "条文に定めがない（{topics}）ため、後の版の答えを仮定する。"
  stated: ここでは条文がすべてに答えている。

find:
  found: 起こりうる。
  none_in_scope: この範囲内にはない。
  undecided: 未決。シナリオは見つかっていないが、ないとも確認できていない。
  any_length: この範囲内では、ゲームの長さによらずそう言える。
  bounded: "これは{events}まで（`then`の中にさらに{then_events}）のシナリオについて成り立つ。"

audit:
  title: "{edition}の監査：{verdict}"
  findings: {one: "指摘は{count}件。", many: "指摘は{count}件。"}
  clean: この範囲内では指摘なし。
  unfinished: 今のところ指摘はないが、未決の検査がある。
  invariants: この範囲内で成り立つこと
  check:
    example_contradicts_rule: 例
    omitted_clause: 条項の脱落
    gap: 規定の欠落
    conflict: 競合
    broken_invariant: 不変条件
    redundant: 冗長性

finding:
  example_contradicts_rule: "例「{about}」は、それが説明するルールと矛盾している。"
  claim: "{subject}の{what}：例では「{claimed}」だが、ルールでは「{found}」になる。"
  omitted_clause: "翻訳元の{about}にある条項が抜けている：{topic}。"
  gap: "規定の欠落（{topic}）：条文が答えていない問題がゲーム中に生じうる。"
  conflict: "競合：{about}が同じものに異なる結果を与える。"
  broken_invariant: "次のことが成り立たない場合がある：{about}"
  redundant: "この範囲内では冗長：{about}がなくても結果は変わらない。"
  no_clause: 特定の条項なし

invariant:
  departed_owns_nothing: 除外済みのプレイヤーは、アンティ領域以外でゲーム内に何も所有しない。
  departed_controls_nothing: 除外済みのプレイヤーは何もコントロールしない。
  departed_has_no_priority: 除外済みのプレイヤーは優先権を持たない。
  departed_has_no_role: 除外済みのプレイヤーは統治者でも次元コントローラーでもなく、イニシアチブも持たない。
  departed_has_no_triggers: 除外済みのプレイヤーの誘発型能力はスタックにない。
  departed_takes_no_turn: 除外済みのプレイヤーはターンを始めない。
  one_controller: どのパーマネントにもコントローラーがちょうど1人いる。
