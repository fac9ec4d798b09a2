# Model-written.

list:
  separator: "、"
  space: ""
  comma: "{others}、{last}"
  and: "{others}と{last}"
  or: "{others}または{last}"
  more: "{names}、ほか{count}件"

change:
  unknown: "{subject}：{table}が{value}になる。"
  unknown_flag: "{subject}：{table}。"
  player:
    left_game: "{subject}はゲームから除外される。"
  zone:
    battlefield: "{subject}は戦場に出る。"
    stack: "{subject}はスタックに置かれる。"
    hand: "{subject}はオーナーの手札に移る。"
    library: "{subject}はオーナーのライブラリーに置かれる。"
    graveyard: "{subject}はオーナーの墓地に置かれる。"
    exile: "{subject}は追放される。"
    command: "{subject}は統率領域に置かれる。"
    ante: "{subject}はアンティ領域に置かれる。"
    left_game: "{subject}はゲームから除外される。"
    ceased: "{subject}は消滅する。"
    not_created: "{subject}は生成されない。"
  stays:
    some: "{subject}は今の領域（{value}）に残る。"
  keeps:
    some: "{subject}は除外済みのプレイヤーには戻れず、{value}がコントロールし続ける。"
  controller:
    some: "{value}が{subject}のコントロールを得る。"
    back: "{subject}は{value}のコントロール下に戻る。"
    none: "{subject}は誰にもコントロールされなくなる。"
  lets_go:
    some: "{subject}は{value}にコントロールを与えなくなる。"
  attached_to:
    some: "{subject}は{value}につけられる。"
    none: "{subject}は何にもついていない状態になる。"
  protector:
    some: "{value}が{subject}を守る者になる。"
    none: "{subject}を守る者はいなくなる。"
  phased:
    in: "{subject}はフェイズ・インする。"
    out: "{subject}はフェイズ・アウトする。"
  face_up:
    some: "{subject}は表向きになる。"
  added:
    some: "効果「{subject}」が生成される。"
  effect:
    active: "効果「{subject}」の適用が始まる。"
    ended: "効果「{subject}」は終わる。"
    not_started: "効果「{subject}」は始まらない。"
  outlasts:
    some: "効果「{subject}」は、{value}の次のターンが始まるはずだった時点まで続く。"
  triggered:
    some: "「{subject}」が誘発する。コントローラーは{value}。"
  trigger:
    on_stack: "誘発型能力「{subject}」はスタックに置かれる。"
    resolved: "誘発型能力「{subject}」が解決される。"
    not_put_on_stack: "誘発型能力「{subject}」はスタックに置かれない。"
    ceased: "誘発型能力「{subject}」は消滅する。"
    left_game: "誘発型能力「{subject}」はゲームから除外される。"
  attacking:
    none: "{subject}は攻撃していない状態になる。"
  damage:
    assigned: "{subject}は戦闘ダメージを割り振る。"
    dealt: "{subject}は戦闘ダメージを与える。"
    not_assigned: "{subject}は戦闘ダメージを割り振らない。"
    not_dealt: "{subject}の戦闘ダメージは与えられない。"
  damage_waits:
    some: "{subject}の戦闘ダメージはスタックに残る。"
  answer:
    some: "{subject}：答えは{value}。"
    decides: "{subject}：{value}が選択する。"
    not_paid: "{subject}：コストは支払われない。"
    none: "{subject}：答えはない。"
  turn:
    some: "{value}のターンが始まる。"
  skips_turn:
    some: "{subject}のターンは始まらない。"
  step:
    some: "{value}に進む。"
  active_player:
    none: "アクティブ・プレイヤー不在のままターンが続く。"
  passes:
    some: "{subject}は優先権をパスする。"
  priority:
    some: "{value}が優先権を得る。"
  monarch:
    some: "{value}が統治者になる。"
    none: "統治者はいなくなる。"
  initiative:
    some: "{value}がイニシアチブを得る。"
    none: "イニシアチブを持つプレイヤーはいなくなる。"
  planar_controller:
    some: "{value}が次元コントローラーになる。"
    none: "次元コントローラーはいなくなる。"
  winner:
    some: "{value}がゲームに勝利する。"
    draw: "ゲームは引き分けになる。"

event:
  leave:
    one: "{players}はゲームから除外される。"
    many: "{players}は同時にゲームから除外される。"
  resolve:
    top: "スタックの一番上を解決する。"
    all: "スタックをすべて解決する。"
  advance_to: "{step}までゲームを進める。"
  end_turn:
    one: "次のターンまでゲームを進める。"
    many: "ゲームを{count}ターン進める。"
  pass_priority: "優先権を持つプレイヤーがパスする。"
  move: "効果が{object}を{zone}へ移動させようとする。"
  move_under: "効果が{object}を{player}のコントロール下で{zone}へ移動させようとする。"
  create: "効果が{player}のために{object}を生成しようとする。"
  add_effect: "新しい効果：{effect}。"
  add_control: "新しい効果「{effect}」が、{player}に{thing}のコントロールを与えようとする。"
  end_effect: "効果「{effect}」を終わらせる。"
  combat_damage: "戦闘ダメージを割り振り、与える。"
  assign_damage: "戦闘ダメージを割り振る。"
  deal_damage: "割り振られた戦闘ダメージを与える。"
  happen: "次のことが起こる：{label}。"
  take_role:
    monarch: "効果が{player}を統治者にしようとする。"
    initiative: "効果が{player}にイニシアチブを与えようとする。"
  together: "同時に：{events}"
  checkpoint: "チェックポイント。"
  ask:
    object: "{by}が{player}に選択を求める（{name}）。"
    object_cost: "{by}が{player}にコストを支払うかどうかを問う（{name}）。"
    rule: "ルールが{player}に選択を求める（{name}）。"
    rule_cost: "ルールが{player}にコストを支払うかどうかを問う（{name}）。"
  look_up:
    info: "効果が{player}の情報「{label}」を参照する（{name}）。"
    this_turn: "効果が、{player}がこのターンに「{label}」をしたかを参照する（{name}）。"
    last_turn: "効果が、{player}が自分の直前のターンに「{label}」をしたかを参照する（{name}）。"
    cards_in: "効果が{player}の{label}にあるカードを数える（{name}）。"

choice:
  unknown: "{subject}の{kind}が{option}である"
  top_of_stack: "{option}を一番上に置いて先に解決する"
  protector: "{subject}を守る者に{option}を選ぶ"
  commander: "{subject}のオーナーが{option}を選ぶ"
  stand_in: "「{subject}」を選択する者に{option}を選ぶ"
  claimant: "{subject}が{option}のものになる順で効果を適用する"
  which_fate: "{subject}をめぐる競合を「{option}」とする"
branch: "{choices}場合："

caution:
  unknown: "{subject}：{kind}。"
  conflict: "2つの規定が{subject}に異なる結果を与えるが、どちらが優先されるかは条文にない。両方を追跡する。"
  aura_without_host: "エンチャント先がシナリオにないため、オーラ{subject}は何にもつかずに戦場に出る。"
  split_damage: "{subject}がダメージを割り振ってから与えるまでの間に何かが起きている。この版ではそれは起こりえない。"
  silent_on_ante: "通常の効果で{subject}をアンティ領域から動かせるかは条文にない。そのまま残すものとする。"
  already_added: "{subject}はまだ有効なうちに追加されたため、最初からやり直しになる。実際のゲームでは効果は2つになるので、それぞれに別の名前を付けること。"
  host_gone_while_out: "{subject}はフェイズ・アウト中についていた先を失う。直接フェイズ・アウトしたものとして扱い、後でフェイズ・インする。ついていた先と一緒にフェイズ・アウトしたのであれば、二度と戻らない(702.26g)。"
  left_behind_while_out: "{subject}は、ついている先がフェイズ・インしてもフェイズ・アウトしたままである。直接フェイズ・アウトしたものとして扱い、後でフェイズ・インできる。ついている先と一緒にフェイズ・アウトしたのであれば、単独では戻れない(702.26g)。"
  host_in_graveyard: "オーラ{subject}は墓地のカードについた状態で戦場に出ようとしている。パーマネントにしかエンチャントできないものとして扱うため、戦場に出ない(303.4i)。そのカードにエンチャントできるなら、それを対象としてスタックに置くこと。"
  already_created: "{subject}は生成済みなので、2度目は生成されない。新しいオブジェクトには別々の名前をつけること。"
  doubtful_type: "タイプ「{subject}」はルールが知らないので、何の影響もない。instant でも sorcery でもない呪文はパーマネントになる。綴りを確かめること。"
  silent_on_stand_in: "{subject}：代わりを選ぶはずのプレイヤーも除外されており、その場合に誰が決めるかは条文にない。"
  younger_rule: "この結果はルール{rule}に依存するが、その初出（{since}）はこの版より新しい：{says}"

table:
  zone: 領域
  controller: コントローラー
  owner: オーナー
  attached_to: ついている先
  protector: 守る者
  phased: フェイジング
  effect: 効果
  trigger: 誘発型能力
  damage: 戦闘ダメージ
  answer: 答え
  player: プレイヤー
  game: ゲーム
  turn: ターン
  step: ステップ
  active_player: アクティブ・プレイヤー
  priority: 優先権
  monarch: 統治者
  initiative: イニシアチブ
  planar_controller: 次元コントローラー
  winner: 勝者
  gaps: 規定の欠落

value:
  none: なし
  "true": はい
  "false": いいえ
  zone:
    battlefield: 戦場
    stack: スタック
    hand: 手札
    library: ライブラリー
    graveyard: 墓地
    exile: 追放領域
    command: 統率領域
    ante: アンティ領域
    left_game: ゲームから除外
    ceased: 消滅
    not_created: 未生成
  phased: {in: フェイズ・イン, out: フェイズ・アウト}
  effect: {active: 適用中, ended: 終了, not_started: 未開始}
  trigger:
    idle: 未誘発
    waiting: スタック待ち
    on_stack: スタック上
    resolved: 解決済み
    not_put_on_stack: スタックに置かれず
    ceased: 消滅
    left_game: ゲームから除外
  damage: {dealt: 与えた, assigned: 割り振り済み, not_assigned: 割り振りなし, not_dealt: 与えられず}
  answer: {not_paid: 支払われない}
  player: {in_game: ゲームに参加中, left_game: ゲームから除外}
  winner: {draw: 引き分け}
  step:
    untap: アンタップ・ステップ
    upkeep: アップキープ・ステップ
    draw: ドロー・ステップ
    main: 第1メイン・フェイズ
    combat: 戦闘フェイズ
    second_main: 第2メイン・フェイズ
    end: 終了ステップ
    cleanup: クリンナップ・ステップ
  kind: {card: カード, token: トークン, copy: コピー, ability: 能力, emblem: 紋章}

clause:
  leaving: ゲームからの除外
  no_control: 除外済みプレイヤーとコントロール
  orphan: 戻る先のないオブジェクト
  no_creation: 除外済みプレイヤーと生成・誘発
  combat_damage: 戦闘ダメージ
  costs: コスト
  object_choice: オブジェクトが求める選択
  rule_choice: ルールが求める選択
  information: 除外済みプレイヤーの情報
  turn_continues: 除外されるプレイヤー自身のターン
  turn_skipped: 除外済みプレイヤーの次のターン
  durations: 除外済みプレイヤーのターンを期限とする効果
  ante: アンティ
  planar_controller: 次元コントローラー

cite:
  borrowed: "{edition}の{label}"
  assumed: "仮定：{rule}"
