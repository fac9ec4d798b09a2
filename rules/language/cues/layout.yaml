# Words that give a text its structure. They are needed before its language is known. Each is a regular expression.

example: [example, ejemplo, exemple, 例如, 例, beispiel, esempio, exemplo, voorbeeld, przykład, пример, 예시, 예, 範例]
rule: ['rules?', 'reglas?', 'r[èeé]gles?', 'regeln?', 'regol[ae]', 'regras?', 'правил[оаеу]?', ルール, 规则, 規則, 규칙, cr, §]
pointing: [see, and, or, 'v[ée]ase', ver, voir, et, ou, y, to, a, à, de, siehe, und, 参见, 參見, 和, 及]
furniture: ['sub-?rules', subreglas, 'sous-r[èe]gles', 'general(?=\s+(?:A |Unlike))']
back_matter: [glossary, glosario, glossaire, 用語集, 词汇表, 詞彙表, 용어집, glossar, glossário, глоссарий, credits]

# The commonest words of the rule in each language. Only a language with a file of its own here has cues.
languages:
  en: '\b(?:the|players?|games?|that|if|is|of|and|who|it|would|has|their|they|when|this|see|rule|are|with)\b'
  es: '\b(?:el|los|las|jugador(?:es)?|juegos?|partida|que|si|un|una|del|ese|esa|no|de|la|se|y|cuando|su|en)\b'
  fr: '\b(?:les?|joueurs?|partie|qui|si|une?|ce|est|pas|de|la|des|du|ne|et|dans|il|sont|au|par|règle|voir)\b'
  ja: '[ぁ-ヿ]+[\u4e00-\u9fff]{0,2}'
  de: '\b(?:der|die|das|spielers?|spiel|partie|wenn|falls|ein|eine|nicht|und|hat|wird|ist|den)\b'
  it: '\b(?:il|giocator[ei]|partita|gioco|che|se|un|una|non|di|la|della|quel|viene|quando|è)\b'
  pt: '\b(?:o|os|jogador(?:es)?|jogos?|partida|que|se|um|uma|não|de|do|da|ele|quando|é|aquele|em)\b'
  ca: '\b(?:el|els|jugadors?|joc|partida|que|si|un|una|del|aquest|no|de|la|es|i|quan|amb|seu|objectes?|torn)\b'
  nl: '\b(?:de|het|spelers?|spel|als|een|niet|die|dat|van|wordt|en|heeft)\b'
  ru: '[а-яё]+'
  ko: '[가-힣]+'
  zh: '[\u4e00-\u9fff]+'

# A paragraph with the rule's number is the rule only if it speaks of leaving. A language with cues has `leave` for that.
leaving:
  de: 'verl[äa]ss|verlie[ßs]|aus(?:ge)?sch(?:ei|ie)d|scheidet'
  it: 'lasci|abbandon|\besc[ea]|\busci|eliminat'
  pt: 'deix|\bsa[ií]|abandon|eliminad'
  ca: 'deix|abandon|\bs[ou]rt|marx|eliminat'
  nl: 'verla+t|verliet|uitgeschakeld'
  ru: 'покид|покин|выход|выш[ел]|выйд|выбы'
  ko: '떠[나난날났]|나[가간갈갔]|탈락|이탈|퇴장'
  zh: '离开|離開|退出|出局'
