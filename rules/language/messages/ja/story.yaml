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
    by:
      lethal_damage: "{subject}は致死ダメージで破壊され、オーナーの墓地に置かれる。"
      deathtouch: "{subject}は接死で破壊され、オーナーの墓地に置かれる。"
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
    by:
      scheme_in_motion: "{subject}が実行中になる。"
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
  trigger_times:
    some: "誘発型能力「{subject}」は続けて{value}回解決される。以下はその合計である。"
  trigger:
    on_stack: "誘発型能力「{subject}」はスタックに置かれる。"
    resolved: "誘発型能力「{subject}」が解決される。"
    not_put_on_stack: "誘発型能力「{subject}」はスタックに置かれない。"
    ceased: "誘発型能力「{subject}」は消滅する。"
    left_game: "誘発型能力「{subject}」はゲームから除外される。"
    by:
      intervening_if: "誘発型能力「{subject}」は、条件を満たさなくなったため何もしない。"
  attacking:
    none: "{subject}は攻撃していない状態になる。"
    some: "{subject}は{value}を攻撃する。"
  damage:
    assigned: "{subject}は戦闘ダメージを割り振る。"
    dealt: "{subject}は戦闘ダメージを与える。"
    not_assigned: "{subject}は戦闘ダメージを割り振らない。"
    not_dealt: "{subject}の戦闘ダメージは与えられない。"
  damage_waits:
    some: "{subject}の戦闘ダメージはスタックに残る。"
  answer:
    some: "{subject}：答えは「{value}」。"
    decides: "{subject}：{value}が選択する。"
    paid: "{subject}：コストは支払われたものとする。"
    not_paid: "{subject}：コストは支払われない。"
    none: "{subject}：答えはない。"
  turn:
    by:
      shared_turns: "チーム{value}のターンが始まる。"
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
    by:
      last_team_wins: "チーム{value}が、メンバー全員とともにゲームに勝利する。"
  face_down:
    some: "{subject}は裏向きでデッキの一番下に置かれる。"
  revealed:
    some: "裏向きだった{subject}が公開される。"
  inherent:
    on_stack: "{subject}はスタックに置かれる。"
    resolved: "{subject}が解決される。"
    not_put_on_stack: "{subject}はスタックに置かれない。"
    ceased: "{subject}は消滅する。"
    left_game: "{subject}はゲームから除外される。"
  run_out:
    some: "遅延誘発型能力「{subject}」の期間が終わる。"
  blocks:
    some: "{subject}はブロック・クリーチャーになる。"
  blocked:
    some: "{subject}はブロックされた状態になる。"
  marked:
    some: "{subject}が負っているダメージは{value}点になる。"
  commander_damage:
    some: "{subject}が統率者{other}から受けた戦闘ダメージは合計{value}点になる。"
  life:
    some: "{subject}のライフ総量は{value}になる。"
  poison:
    some: "{subject}の毒カウンターは{value}個になる。"
  hand:
    some: "{subject}の手札は{value}枚になる（個別指定のカードを除く）。"
    drawn: "{subject}はカードを1枚引き、手札は{value}枚になる（個別指定のカードを除く）。"
    by:
      hand_limit: "{subject}は手札の上限まで捨て、手札は{value}枚になる（個別指定のカードを除く）。"
    mulligan: "{subject}の新しい手札は{value}枚になる。"
  library:
    some: "{subject}のライブラリーは{value}枚になる（個別指定のカードを除く）。"
    drawn: "{subject}のライブラリーから1枚引かれ、残りは{value}枚になる（個別指定のカードを除く）。"
  draws_nothing:
    some: "{subject}は空のライブラリーからカードを引こうとする。"
  skips_draw:
    some: "{subject}はゲームの最初のターンにはカードを引かない。"
  result:
    lost: "{subject}はゲームに敗北する。"
    draw: "{subject}にとってゲームは引き分けになる。"
    because:
      lost: "{subject}はゲームに敗北する（{way}）。"
      draw: "{subject}にとってゲームは引き分けになる（{way}）。"
  default_controller:
    some: "{value}が{subject}の本来のコントローラーになる。"
  owner:
    some: "{value}が{subject}のオーナーになる。"
  plays_on:
    some: "{subject}はゲームに残る。"
  concedes:
    some: "{subject}の投了が効力を持つ。"
  not_triggered:
    some: "「{subject}」は誘発しない。"
  lasts:
    some: "効果「{subject}」は続く。"
  is_to_win:
    some: "{subject}がゲームに勝利することになる。"
  is_drawn:
    some: "ゲームは引き分けとされる。"
  gets_extra_turn:
    some: "{subject}は追加ターンを得る。"
  turn_ends:
    some: "このターンの残りは飛ばされる。"
  survives:
    some: "{subject}はゲームに敗北できないため、ゲームに残る。"
  denied_win:
    some: "{subject}はゲームに勝利できない。"
  unaffected:
    some: "{subject}は影響範囲の外にいるため、影響を受けない。"
  enters_under:
    some: "{subject}は{value}のコントロール下で出る。"
  recalled:
    life: "{subject}のライフ総量には最後の情報を用いる。"
    deeds: "{subject}がゲームを離れる前に失ったライフも数える。"
  nothing_meant:
    some: "該当するものがないため、指示の1つは無視される。"
  gets_marker:
    some: "{subject}はターン・マーカーを受け取る。"
  marker:
    to_be_removed: "{subject}のターン・マーカーは、取り除くものとして指定される。"
  marker_gone:
    some: "{subject}のターン・マーカーは取り除かれる。"
  waits:
    some: "左側の近くに別のマーカーがあるため、{subject}のターンは待たされる。"
  begins_turn:
    some: "{subject}のターンも始まるが、詳しくは追跡しない。"
  followed:
    some: "ここからは{subject}のターンを第1メイン・フェイズから追跡する。"
  targets:
    some: "{subject}は{value}を対象とする。"
  mode:
    some: "{subject}のモード{value}が選ばれる。"
  may:
    some: "{subject}：答えは「{value}」。"
  test:
    some: "{subject}の条件は{value}。"
  picks:
    some: "{subject}について{value}が選ばれる。"
    nothing: "{subject}についてこれ以上は何も選ばれない。"
  armed:
    some: "遅延誘発型能力「{subject}」が生成される。コントローラーは{value}。"
  gets_turn:
    some: "{subject}はこのターンの後に追加ターンを得る。"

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
  in_a_row: "状況起因処理を挟まず、順に：{events}"
  numbered: "（{number}）{event}"
  end_turn_of: "{player}のターンを最後まで進める。"
  concede: "{player}は投了する。"
  lose: "効果が{player}を敗北させようとする。"
  win: "効果が{player}を勝利させようとする。"
  draw_game: "{player}がコントロールする効果が、ゲームを引き分けにしようとする。"
  lose_life: "{player}は{amount}点のライフを失う。"
  gain_life: "{player}は{amount}点のライフを得る。"
  add_poison:
    one: "{player}は毒カウンターを{count}個得る。"
    many: "{player}は毒カウンターを{count}個得る。"
  draw_card: "効果が{player}にカードを1枚引かせる。"
  mulligan: "{player}はマリガンする。"
  attack: "攻撃クリーチャーを指定する：{pairs}。"
  attacker: "{name}が{others}を攻撃"
  block: "ブロック・クリーチャーを指定する：{pairs}。"
  blocker: "{name}が{others}をブロック"
  planeswalk: "次元コントローラーがプレインズウォークする。"
  roll_planeswalk: "次元ダイスでプレインズウォーカー・シンボルが出る。"
  add_goad: "新しい効果「{effect}」により、{player}が{thing}を使嗾しようとする。"
  cast:
    plain: "{object}が唱えられる。"
    by: "{player}が{object}を唱える。"
  activate:
    plain: "{object}の{number}番目の起動型能力が起動される。"
    by: "{player}が{object}の{number}番目の起動型能力を起動する。"
  phase_out: "効果が{subject}をフェイズ・アウトさせようとする。"
  extra_turn: "効果が{subject}に追加ターンを与えようとする。"
  attach: "効果が{object}を{host}につけようとする。"
  damage: "効果が{subject}にダメージ（{amount}）を与えようとする。"
  equal_to:
    lose_life: "{player}は{amount}に等しいライフを失う。"
    gain_life: "{player}は{amount}に等しいライフを得る。"
    add_poison: "{player}は{amount}に等しい数の毒カウンターを得る。"
  instruction:
    add_trigger: "効果が遅延誘発型能力を生成する。"
    note: "効果が後で参照するものを記録する。"
    choose: "効果がプレイヤーに選ばせる。"
    may: "効果がプレイヤーに行うかどうかを選ばせる。"
    if: "効果が条件を確かめる。"
    for_each: "効果がそれぞれについて順に処理する。"
    modes: "効果が選ばれたモードに従う。"

choice:
  unknown: "{subject}の{kind}が{option}である"
  picked: "{option}が選ばれる"
  top_of_stack: "{option}を一番上に置いて先に解決する"
  protector: "{subject}を守る者に{option}を選ぶ"
  commander: "{subject}のオーナーが{option}を選ぶ"
  stand_in: "「{subject}」を選択する者に{option}を選ぶ"
  claimant: "{option}が{subject}をコントロールすることになる順で効果を適用する"
  which_fate: "{subject}をめぐる競合を「{option}」とする"
  commander_instead: "{subject}のオーナーが行き先に{option}を選ぶ"
  first_firing: "{option}についての「{subject}」を先に解決する"
  occasion: "「{subject}」が{option}について誘発することを選ぶ"
  host: "{subject}のエンチャント先に{option}を選ぶ"
  hit_first: "{subject}が先に{option}へダメージを割り振る"
  top_card: "{subject}のライブラリーの一番上が{option}である"
  heir:
    monarch: "統治者を継ぐアクティブ・プレイヤーが{option}である"
    initiative: "イニシアチブを継ぐアクティブ・プレイヤーが{option}である"
  described:
    active_player: "アクティブ・プレイヤーとして{option}を選ぶ"
    defending_player: "防御プレイヤーとして{option}を選ぶ"
    opponent_chosen_by: "対戦相手として{option}を選ぶ"
  target: "{subject}の対象が「{option}」である"
  mode: "{subject}のモード{option}が選ばれる"
  may: "{subject}への答えが「{option}」である"
  pick: "{subject}についての選択が「{option}」である"
  test: "シナリオからは決まらない{subject}の条件が{option}"
  enters_under: "{subject}が{option}のコントロール下で出ることが選ばれる"
  chosen_player: "{subject}について{option}が選ばれる"
  legend: "レジェンド・ルールで{option}を残す"
branch: "{choices}場合："

caution:
  unknown: "{subject}：{kind}。"
  conflict: "2つの規定が{subject}に異なる結果を与えるが、どちらが優先されるかは条文にない。両方を追跡する。"
  vague_leave: "`leave`では{subject}が投了したのか敗北したのか分からないため、そのどちらかについてのハウスルールは適用されない。`concede`か`lose`と書くこと。"
  life_not_compared: "ハウスルールはライフ総量を参照するが、シナリオには全員分がない。ライフ総量のないプレイヤーは、ライフについての条件を満たさない。"
  life_not_changed: "ハウスルールは{subject}のライフ総量を変えるが、シナリオの`life`にそれがない。"
  poison_not_changed: "ハウスルールは{subject}に毒カウンターを与えるが、シナリオの`poison`にその数がない。"
  cards_not_counted: "ハウスルールにより{subject}はカードを引くが、シナリオにその`hand`も`library`もない。"
  aura_without_host: "エンチャント先がシナリオにないため、オーラ{subject}は何にもつかずに戦場に出る。"
  split_damage: "{subject}がダメージを割り振ってから与えるまでの間に何かが起きている。この版ではそれは起こりえない。"
  silent_on_ante: "通常の効果で{subject}をアンティ領域から動かせるかは条文にない。そのまま残すものとする。"
  already_added: "{subject}はまだ有効なうちに追加されたため、最初からやり直しになる。実際のゲームでは効果は2つになるので、それぞれに別の名前を付けること。"
  host_gone_while_out: "{subject}はフェイズ・アウト中についていた先を失う。直接フェイズ・アウトしたものとして扱い、後でフェイズ・インする。ついていた先と一緒にフェイズ・アウトしたのであれば、二度と戻らない(702.26g)。"
  left_behind_while_out: "{subject}は、ついている先がフェイズ・インしてもフェイズ・アウトしたままである。直接フェイズ・アウトしたものとして扱い、後でフェイズ・インできる。ついている先と一緒にフェイズ・アウトしたのであれば、単独では戻れない(702.26g)。"
  host_in_graveyard: "オーラ{subject}は墓地のカードについた状態で戦場に出ようとしている。パーマネントにしかエンチャントできないものとして扱うため、戦場に出ない(303.4i)。そのカードにエンチャントできるなら、それを対象としてスタックに置くこと。"
  already_created: "{subject}は生成済みなので、2度目は生成されない。新しいオブジェクトには別々の名前をつけること。"
  moved_twice: "同時に行う2つの移動がどちらも{subject}を指している。最初のものだけを処理する。"
  doubtful_type: "タイプ「{subject}」はルールが知らないので、何の影響もない。インスタント（`instant`）でもソーサリー（`sorcery`）でもない呪文はパーマネントになる。綴りを確かめること。"
  silent_on_stand_in: "{subject}：代わりを選ぶはずのプレイヤーも除外されており、その場合に誰が決めるかは条文にない。"
  younger_rule: "この結果はルール{rule}に依存するが、その初出（{since}）はこの版より新しい：{says}"
  host_not_named: "オーラ{subject}のエンチャント先がシナリオにないため、コントローラーが選ぶ。エンチャントできるかは `enchants` だけで判断し、それがなければどのパーマネントでもよいものとする。"
  older_rule: "この結果はルール{rule}に依存するが、それは800.4の次の改訂より前（{until}）に置き換えられたため、それ以後のゲームでは異なりうる：{says}"
  next_of_a_team: "ターンはチームのものなので、チームの誰がターン順で次になるかはルールにない。最も近い席である{subject}を選ぶ。"
  silent_on_heir: "共有チーム・ターンではアクティブ・プレイヤーが複数いるが、誰が統治者やイニシアチブを継ぐかはルールにない。すべての場合を追跡する。"
  usual_assignment: "{subject}の戦闘ダメージには別の割り振り方もある。各クリーチャーに順に致死ダメージを割り振り、トランプルがあれば残りを通すという通常の方法だけを追跡する。"
  power_not_given: "{subject}の `power` がシナリオにないため、そのダメージには点数がなく、どの数値も変えず何も破壊しない。"
  toughness_not_given: "{subject}の `toughness` がシナリオにないため、戦闘では接死でしか破壊されず、接死がなければトランプルのダメージも通らない。"
  counters_not_tracked: "{subject}はダメージを受けるが、忠誠度と守備値は追跡しない。実際のゲームでは戦場を離れるかもしれないが、戦場に残す。"
  keyword_not_played: "{subject}は、先制攻撃や感染など、処理しないキーワードを持って戦闘している。戦闘で考慮するのは絆魂、トランプル、接死、破壊不能だけである。"
  goaded_stays_home: "{subject}は使嗾されているが攻撃しない。攻撃できなかったものとして扱う。可能なら攻撃しなければならない(701.15b)。"
  departed_chooser: "{subject}は除外済みだが、対戦相手を選ぶものとして扱う。その対戦相手それぞれの場合を追跡するが、実際に誰が選ぶかは求めない。"
  library_order: "{subject}のライブラリーのどこに個別指定のカードがあるかはシナリオにない。他のすべてのカードの下にあるものとする。"
  discard_choice: "{subject}はクリンナップ・ステップに手札が多すぎ、個別指定のカードを捨てることもできる。個別指定のないカードだけを捨てるものとする。"
  one_turn_followed: "大乱闘戦では複数のターンが同時に進む。詳しく処理するのは1つのターンと1つのスタックだけで、他はターン・マーカーだけを追跡する。"
  one_planar_controller: "大乱闘戦では次元コントローラーが複数いることがある(901.14)。追跡するのは1人だけである。"
  no_plane_ahead: "次元コントローラーは現象{subject}からプレインズウォークするはずだが(704.6f)、シナリオではそのデッキに次元がない。表向きのまま残す。"
  deck_not_listed: "{subject}はプレインズウォークするが、シナリオではその次元デッキにカードがない。実際のゲームでは新しい次元が表になる。"
  range_of_static_effect: "効果「{subject}」は影響範囲を無視して適用する。実際のゲームでは、コントローラーの影響範囲内にしか及ばない(801.10)。"
  stand_in_out_of_range: "影響範囲内に選択できる対戦相手がいないため、左側で最も近い{subject}が選択する(801.5c)。このルールが除外済みプレイヤーの代わりにも当てはまるかは条文にない。"
  controls_whole_team: "共有チーム・ターンでは、{subject}をコントロールする者はそのチーム全体をコントロールする(805.8)。追跡するのは{subject}のコントロールだけである。"
  emperor_off_centre: "{subject}はチームの中央に書かれているため皇帝として扱うが、対戦相手の隣に座っている(809.2)。チームは席順どおりに書かれているか。"
  hand_modifier: "{subject}の手札の枚数は7枚として扱う。ヴァンガードの手札補正子は扱わない。"
  schemes_stay_down: "{subject}は計略デッキを持つが、計略は実行中にならない。それを扱うのは `variant: archenemy` の1人チームだけである。"
  no_starting_plane: "表向きの次元がないままゲームが始まる。開始時の次元(901.5)は自動では表にしないので、`planar_deck` なしで記述すること。"
  you_is_one_head: "次元の「あなた」は{subject}も指す(901.12c)。この指示は次元コントローラーについてだけ処理する。"
  defender_not_attacked: "攻撃されているプレイヤーだけを防御プレイヤーとして扱う。{subject}は攻撃されていないが、防御プレイヤーである場合がある(802.2)。"
  attack_as_written: "{subject}は盤面どおりに攻撃しているものとして扱うが、チーム、影響範囲、席順からは、今その攻撃を指定することはできない。"
  keyword_forbids: "{subject}はシナリオどおりに攻撃またはブロックするが、他の効果がない限り、防衛、飛行、威迫によって禁止されるはずである。"
  keyword_guards: "{subject}は適正な対象として扱う。呪禁、被覆、プロテクション、護法は扱わないが、そのいずれかを持っている。"
  venture_not_played: "{subject}はイニシアチブによりダンジョン探索をするはずである(726.2)。ダンジョンは扱わないため、ライフ総量と手札がずれることがある。"
  early_giant_start: "2007年より前の双頭巨人戦には独自のマリガンと最初のドローがあったが、モデル化していない。手札とライブラリーの枚数がずれることがある。"
  unplayed: "{subject}にはここで影響しうる能力があるが、完全には処理されていない。この答えは誤っているかもしれない。"
  types_not_given: "{subject}のカード・タイプがシナリオにないため、能力が求めるタイプを持つものとする。`types`か`card`を指定すること。"
  traits_not_given: "能力が求める{subject}の色・サブタイプ・数値が不明なため、該当しないものとする。"
  traits_presumed: "能力が求める{subject}の色・サブタイプ・数値が不明なため、選べるものとする。"
  cast_from_battlefield: "{subject}は戦場から唱えられている（`zone`がなければ戦場から始まる）。意図と違うなら`zone: hand`を指定すること。"
  target_not_possible: "シナリオが{subject}に指定した対象はその時点で適正でないため、使われない。"
  target_not_used: "{subject}に指定した対象のうち、使われていないものがある。"
  target_not_followed: "{subject}はライフを変えるだけで、ライフ総量の指定もないため、対象は追わない。実際のゲームでは対象がすべていなくなれば解決されない。"
  choice_not_possible: "シナリオが{subject}に与えた答えはその時点で選べないため、可能な答えをすべて追う。"
  choice_not_used: "{subject}に与えた答えのうち、使われていないものがある。"
  mode_not_used: "{subject}には扱われるモードがないため、`mode`は何もしない。"
  activated_elsewhere: "{subject}は戦場になく、その能力がその領域で機能するかは確認しない。"
  activated_by_another: "{subject}の能力を、コントローラーでないプレイヤーが起動している。それを認めるカードは少ない。"
  only_makes_mana: "{subject}のその能力はマナを生むだけなので、何も起こらない。別の能力を起動するには`ability`に番号を指定すること。"
  only_listed_cards: "{subject}は手札かライブラリーを見るが、見つかるのはシナリオに書かれたカードだけである。"
  two_claims: "{subject}は対戦相手のコントロール下で出るはずだが、別の効果もそれを奪う。別の効果だけを追う。"
  amount_not_known: "{subject}に必要な数値が不明なため、その部分は何もしない。"
  damage_without_toughness: "{subject}はダメージを受けるが、タフネスが不明なため破壊されない。"
  once_for_all_players: "{subject}はダメージを受けたプレイヤーごとに誘発するはずだが、1人分だけを追う。"
  checked_once: "{subject}の条件は解決時にだけ確かめるため、実際には誘発しない場合にも誘発と表示されうる。"
  loyalty_not_tracked: "忠誠度は追わないため、能力のコストにかかわらず{subject}は戦場に残る。"
  restriction_not_checked: "{subject}には「タップ状態」やXの上限など、確認しない制限がある。選んだもの、対象、誘発の原因が実際には条件に合わない可能性がある。"
  nothing_to_sacrifice: "{subject}を唱えるには生け贄が必要だが、シナリオに該当するものがない。コストは別のもので支払ったものとする。"
  split_second: "{subject}は刹那を持つため、スタックにある間は何も唱えたり起動したりできない。ここでは書かれたとおりに進める。"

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
  result: "勝敗"
  life: "ライフ"
  poison: "毒カウンター"
  hand: "手札（個別指定のないカード）"
  library: "ライブラリー（個別指定のないカード）"
  blocked: "ブロックされた"
  revealed: "公開済み"
  in_range: "影響範囲内"
  marker: "ターン・マーカー"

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
  answer: {not_paid: 支払われない, paid: 支払われる}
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
    opening: "最初のターンの前"
  kind: {card: カード, token: トークン, copy: コピー, ability: 能力, emblem: 紋章}
  result:
    playing: "プレイ中"
    won: "勝利"
    lost: "敗北"
    draw: "引き分け"
  marker:
    held: "保持"
    to_be_removed: "取り除く予定"
  variant:
    free_for_all: "無差別戦"
    team_vs_team: "チーム対抗戦"
    two_headed_giant: "双頭巨人戦"
    emperor: "皇帝戦"
    alternating_teams: "交互チーム戦"
    archenemy: "アーチエネミー戦"
    grand_melee: "大乱闘戦"
  option:
    attack_left: "左翼への攻撃"
    attack_right: "右翼への攻撃"
    attack_multiple: "複数への攻撃"
    deploy_creatures: "クリーチャー配置"
    shared_team_turns: "共有チーム・ターン"
  keyword:
    lifelink: "絆魂"
    trample: "トランプル"
    deathtouch: "接死"
    indestructible: "破壊不能"
    foretell: "予顕"
    hexproof: "呪禁"
    shroud: "被覆"
  may:
    accepts: "はい"
    declines: "いいえ"
  test:
    holds: "満たされている"
    fails: "満たされていない"
  target:
    nothing: "これ以上なし"
  pick:
    nothing: "これ以上なし"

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

way_out:
  concession: "投了"
  told_to_lose: "効果による"
  no_life: "ライフが0以下"
  empty_library: "ライブラリー切れ"
  poisoned: "毒カウンター"
  commander_kills: "統率者ダメージ"
  game_drawn: "効果による"
  win_ousts_opponents: "対戦相手が勝利する効果による"
  win_in_range: "勝利するはずの対戦相手の影響範囲内にいる"
  emperor_falls: "皇帝とともに"
  giants_fall_together: "チームメイトとともに"

inherent:
  planeswalking_ability: "プレインズウォーク能力"
  monarch_damage: "統治者の戦闘ダメージ能力"
  monarch_draw: "統治者のドロー能力"
  initiative_damage: "イニシアチブの戦闘ダメージ能力"

description:
  you: "そのコントローラー"
  that_player: "そのプレイヤー"
  each_player: "各プレイヤー"
  each_opponent: "各対戦相手"
  active_player: "アクティブ・プレイヤー"
  defending_player: "防御プレイヤー"
  monarch: "統治者"
  left_of: "{of}の左隣のプレイヤー"
  right_of: "{of}の右隣のプレイヤー"
  controller_of: "{of}のコントローラー"
  owner_of: "{of}のオーナー"
  opponent_chosen_by: "{of}が選んだ対戦相手"
  that_object: "そのオブジェクト"
  exiled_with: "{of}によって追放された各カード"
  each_other_player: "他の各プレイヤー"
  chosen_player: "選ばれたプレイヤー"
  self: "その発生源"
  each: "記述に合う各オブジェクト"
  enchanted: "それがついている先"
  target: "その{of}番目の対象"
  noted: "先に記録したもの"
  power_of: "{of}のパワー"
  toughness_of: "{of}のタフネス"
  mana_value_of: "{of}のマナ総量"
  life_of: "{of}のライフ総量"
  life_at_turn_start: "ターン開始時の{of}のライフ総量"
  number_of: "{of}の数"
