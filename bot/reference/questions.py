"""The grammar around a name in a typed question: question words, Korean particles and Russian endings."""

import re

from bot.games.words import RUSSIAN_ENDINGS, is_korean

_LONGEST_KOREAN_WORD = 20
"""Syllables. Trying every ending of a longer one is slow, and it is not a real word."""

_ASKING = re.compile(
    r"""what|whats|how|when|why|which|who|can|could|does|do|is|are|should|explain
      | что|как\w{0,3}|когда|почему|зачем|кто|кого|чем|сколько|можно|ли|объясни\w*
      | (?:뭐|뭔|뭘|무엇|무슨|어떻|어떤|어느|언제|왜|누가|누구|얼마|몇|알려|설명|궁금)\w*
      | \w+(?:나요|가요|까요|는지|냐|니)""",
    re.VERBOSE,
)
_COMPARING = re.compile(
    r"""beats?|wins?|loses?|catch(?:es)?|better|worse|higher|lower|stronger|weaker|best|worst|highest|lowest
      | strongest|weakest|top|(?:бь|побь)[её]т|бьют|бить|побить|ловит|(?:вы|про)игр\w+|побе[дж]\w+
      | (?:старш|младш|сильн|слаб|лучш|худш|высш)\w+|выше|ниже
      | (?:이기|이겨|이길|이긴|이김|잡아|잡을|잡나|잡는|잡히)\w*
      | (?:높|낮|강한|약한|최고|최강|좋은|나쁜)\w*|센|세요|쎄요|지나요|져요""",
    re.VERBOSE,
)
_FILLER = re.compile(
    r"""a|an|the|of|in|on|at|to|for|from|with|about|and|or|vs|than|over|if|it|its|this|that|there|i|me|my|we
      | you|your|s|t|be|go|get|have|has|use|make|mean|means|meaning|works?|happens?|worth|counts?
      | list|all|much|many|more|please|tell|game|play|played|playing|turn|off|button|exactly|really
      | это|так(?:ое|ой|ая|ие)|в|во|на|о|об|про|по|с|со|у|для|при|за|из|и|или|а|же|я|если|есть
      | мне|меня|мой|мои
      | значит|означает|дает|дают|стоит|работа\w+|игр\w{1,4}|сыграть|сам(?:ый|ая|ое|ые)
      | (?:с?дела|получ|счита)\w+|список|все
      | (?:вы|от|в)ключить|расскажи\w*|пожалуйста|нуж\w+|будет|против|кнопк\w
      | (?:하|해|할|되|돼|있|없|쳐|치는|나오|받|뜻|의미|방법|게임|제일|가장|버튼)\w*
      | 수|때|거|것|게|건|좀|법|더|중|중에|내""",
    re.VERBOSE,
)
_PARTICLES = re.compile(
    "(?:에서|으로|이랑|하고|보다|한테|에게|이란|이면|이라는|라는|[이가은는을를의에도로랑와과란면만]){0,2}"
    "(?:이에요|예요|이야|야|요|인가요|입니까|임)?"
)
_RUSSIAN_ENDING = re.compile(rf"(?<=[а-я]{{3}})(?:{'|'.join(RUSSIAN_ENDINGS.split())})$")


def asks(word: str) -> bool:
    """Whether a normalised word marks a question."""
    return bool(_ASKING.fullmatch(word)) or compares(word)


def compares(word: str) -> bool:
    """Whether it asks which hand is better."""
    return bool(_COMPARING.fullmatch(word))


def is_grammar(word: str) -> bool:
    """Whether it says nothing of the question's subject."""
    return asks(word) or bool(_FILLER.fullmatch(word))


def stem(word: str) -> str:
    """The word without a Russian case ending or an English plural."""
    return re.sub("(?<=[a-z]{3})s$", "", _RUSSIAN_ENDING.sub("", word))


def base_forms(word: str) -> list[str]:
    """The word, and each shorter one that Korean grammar could have extended into it, longest first."""
    if not is_korean(word) or len(word) > _LONGEST_KOREAN_WORD:
        return [word]
    return [word[:end] for end in range(len(word), 0, -1) if _is_korean_grammar(word[end:])]


def _is_korean_grammar(tail: str) -> bool:
    """Particles, perhaps followed by a question word that was typed without a space."""
    return any(
        _PARTICLES.fullmatch(tail[:end]) and (end == len(tail) or _begins_question(tail[end:]))
        for end in range(len(tail) + 1)
    )


def _begins_question(text: str) -> bool:
    # Only the start of the text counts here, since any word may come before an ending such as 나요.
    return is_grammar(text[:2])
