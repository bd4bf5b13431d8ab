package dev.paydirt.app.github.policy;

/** The wordings that {@link AiRules} knows. In all but the first four, {@value #MARK} stands for any name of an AI. */
final class AiWords {
    static final String MARK = "AI";

    private static final String MADE =
            "(?:generat|assist|writ|wrote|author|produc|creat|ma[dk]|develop|draft|aid|buil|deriv|submitt|open|suggest|complet|solv|help)\\w*";
    private static final String WORK =
            "(?:code|patch(?:es)?|pull requests?|merge requests?|prs?|contributions?|submissions?|changes?|commits?|fix(?:es)?|work|anything)";
    private static final String ALLOW = "(?:accept|allow|permit|welcom|tolerat|merg|consider|want|tak)\\w*";
    private static final String FORBID =
            "(?:ban|bans|banned|barred|forbid\\w*|prohibit\\w*|reject\\w*|disallow\\w*|declin\\w+|refus\\w+|unwelcome|unwanted|unacceptable|ineligible|off limits)";
    private static final String DO_NOT =
            "(?:(?:do|must|may|should|shall|can|will) not|never|avoid|refrain from|not (?:allowed|permitted) to|(?:forbidden|prohibited) (?:to|from)|not to)";

    static final Phrase NAMES = Phrase.anyOf(
            "(?:generative |gen )?(?:ai|artificial intelligence)|genai|llms?|(?:large )?language models?",
            "chat ?gpt|gpt|(?:github )?copilot|claude(?: code)?|codex|gemini|chatbots?|generative (?:models?|tools?)",
            "(?:coding|code|autonomous|automated) (?:agents?|assistants?)|machine(?= (?:generated|written))");
    static final Phrase VIBES = Phrase.anyOf("vibe ?cod\\w+");
    static final Phrase HUMANS_ONLY = Phrase.anyOf(
            "only ~2 human (?:written|authored|made) " + WORK,
            WORK
                    + " must be (?:entirely |fully |wholly )(?:human (?:written|authored)|(?:written|authored) by (?:a )?humans?)");
    static final Phrase BEGINNER_ISSUES = Phrase.anyOf(
            "good first (?:issues?|bugs?)|first timers?(?: only)?|e easy",
            "(?:beginners?|newcomers?|starter|easy) ~1 (?:issues?|tickets?|tasks?|bugs?|label\\w*)",
            "(?:issues?|tickets?|tasks?) ~3 (?:beginners?|newcomers?|starter|easy)");

    static final Phrase NAME_RUN = Phrase.anyOf(
            "AI(?: (?:(?:or|and|such as|like|e g|including)(?: other| any| similar){0,2} (?:AI|tools?)|or similar|AI|etc|powered|based|coding|tools?|tooling|assistants?|agents?|bots?|systems?|models?)){0,14}");
    static final Phrase PART_OF_THE_PRODUCT = Phrase.anyOf(
            "AI (?:apis?|clients?|keys?|providers?|modules?|features?|sdk|calls?|endpoints?|backends?|players?|opponents?|prompts?|responses?|requests?|integrations?|credentials|config\\w*)");
    static final Phrase CLAUSE_BREAK = Phrase.anyOf(
            ";|but|however|although|though|whereas|except",
            "(?<=welcome |fine |allowed |accepted |permitted |(?:can|may) use AI )(?:and|(?=do not|never))");

    /** The AI is what makes the contribution. */
    static final Phrase AUTHORSHIP = Phrase.anyOf(
            "AI (?:" + MADE + "|" + WORK + "|use|usage|output|content|contributors?)",
            MADE + " ~5 (?:by|with|using|from|via|through) ~4 AI",
            "(?:use|uses|used|using|usage|rely on|output of) ~3 AI",
            WORK + " ~3 (?:from|by|with|involving|out of|where) ~4 AI",
            "AI ~4 (?:used|contribut\\w+)",
            "AI ~5 (?:open|submit|send|create|write|generate|make)\\w* ~2 " + WORK,
            "AI (?:is|are) ~2 (?:" + FORBID + "|not " + ALLOW + ")(?! (?:to|from) )",
            "off limits (?:to|for) AI|(?:without|free of|free from) ~4 AI",
            "(?:" + FORBID + "|" + ALLOW
                    + "|no|for) (?:on |any |all )?AI(?:$| (?:here|in|on|for|no|policy|allowed|please))");

    static final Phrase REFUSAL = Phrase.anyOf(
            FORBID,
            "(?:not|never|neither|no longer|unable to) (?:(?:be|being|currently|something|we|to|going|able|longer|knowingly|generally|ever|review|reviewed|or) ){0,4}(?:"
                    + ALLOW + "|ok|okay)",
            "will not (?:be )?review(?:ed)?|not interested in|no place|zero tolerance|under no circumstances",
            "keep ~3 AI ~3 out",
            "(?<!not )(?:against|violates?|violation of) (?:our|the|project|this) (?:policy|rules)",
            "(?:be|are|is|get|gets) (?:\\w+ly )?(?:closed|deleted|discarded|ignored|turned (?:away|down))|(?:we|will|maintainers) (?:\\w+ly )?(?:close|turn down)",
            DO_NOT
                    + " ~1 (?:use|using|submit\\w*|send\\w*|open\\w*|contribut\\w+|include|contain|propose|rely on) ~9 AI",
            DO_NOT + " (?:be|have been) ~2 " + MADE + " ~8 AI",
            DO_NOT + " (?:be|contain) AI",
            "AI ~6 " + DO_NOT + " be (?:committed|submitted|contributed)",
            "AI ~3 " + DO_NOT + " (?:be (?:used|included)|contribut\\w+|(?:open|submit|send|create|write|make)\\w* ~2 "
                    + WORK + "(?! (?:to|in|under) (?!this|the (?:project|repo))))",
            "(?:^(?:please |sorry )?|strict |a |accept |allow |confirm that |certify that )no (?:use of |" + WORK
                    + " ~3 )?AI",
            "no ~6 AI ~4 (?:is|are|will be) " + ALLOW,
            "(?:must|only|has to|have to) ~2 " + MADE + " ~6 (?:without|free of|free from|not by|not with) ~4 AI");
    static final Phrase PROHIBITION = Phrase.anyOf(DO_NOT + "(?! (?:hesitate|be afraid|worry))");
    /** Words of refusal that refuse nothing. */
    static final Phrase NO_REFUSAL = Phrase.anyOf(
            "(?:not|never|neither|nor|no longer|nothing(?: here)?) (?:(?:be|been|a|an|outright|going|to|\\w+ly) ){0,3}(?:"
                    + FORBID + "|closed?)(?: n?or " + FORBID + ")?",
            "no (?:\\w+ )?(?:ban|prohibition)|no AI (?:ban|restrictions?|rules?|disclosure)",
            "(?:lifted|dropped|removed|ended|instead of|rather than) ~3 ban\\w*",
            "ban ~7 (?:lifted|dropped|removed|repealed)",
            "(?:used to|previously|formerly|considered|(?:some|other|many) projects|detects? and) ~2 " + FORBID);

    static final Phrase PERMISSION = Phrase.anyOf(
            "(?:is|are) (?:\\w+ly |also )?(?:fine|ok|okay|welcomed?|allowed|permitted|accepted|acceptable|encouraged)|(?:may|can|free to) use");

    /** What follows explains or extends a rule, and does not narrow it. */
    static final Phrase AFTERTHOUGHT = Phrase.anyOf(
            "(?<!just |solely |merely |simply )(?:because|since|as (?:we|they|it)|due to|and so (?:is|are)|and (?:we|the author)) .*",
            "(?:considered|treated as|regarded as) (?:spam|slop)",
            "without (?:being \\w+|review|comment|notice|discussion|explanation|warning)");
    /** Only some work made with AI is refused, for a fault that it need not have. */
    static final Phrase ONLY_IF_CARELESS = Phrase.anyOf(
            "un(?:reviewed|tested|verified|checked|edited|vetted)|low (?:quality|effort)|(?:slop|spam\\w*)(?! or any)|blindly|careless\\w*|bulk|mass",
            "(?:without|unless|not|never) ~4 (?:understand\\w*|understood|explain\\w*|test(?:s|ed|ing)?|verif\\w+|check(?:ed|ing)|read(?:ing)?)",
            "(?:without|unless) ~3 (?:human|your|you|careful\\w*|manual\\w*) ~2 (?:review\\w*|oversight)",
            "without reviewing|(?:have|has|was|were|did) not ~2 review\\w*|(?:just|solely|merely|simply) (?:because|for)",
            "(?:that|which|if it|if they) (?:fail|break|lack|ignor|violat|infring|waste|introduc)\\w*",
            "(?:do|does) not (?:follow|meet|pass|compile|build|comply|work)|as an excuse|same (?:standards?|rules|bar)",
            "without (?:asking|confirmation)|unless ~3 (?:asked|asks|told|instructed)|(?:to|against|on|into) (?:the )?(?:main|master)");

    static final Phrase OTHER_SUBJECT = Phrase.anyOf(
            "(?:pull request|pr|code|commit|issue) (?:descriptions?|comments?|reviews?|messages?|titles?|summar\\w+|text)",
            "comments?|posts?|repl(?:y|ies)|respon\\w+|reports?|descriptions?|discussions?|communicat\\w+|translat\\w+|summar\\w+|changelogs?|release notes",
            "art|artwork|images?|assets|media|train\\w*|co author\\w*|trailers?|sign\\w* off|secrets?|answers?|emails?",
            "AI " + MADE + " issues");
    static final Phrase CONTRIBUTION = Phrase.anyOf(WORK, "contribut(?:e|ing)");
    static final Phrase POINTS_BACK = Phrase.anyOf("(?:for|on|to|solve|fix|close) (?:them|these|those|such)");
    /** A clause that only narrows the one before: "AI is welcome, but not on good first issues". */
    static final Phrase EXCEPTION =
            Phrase.anyOf("^(?:not|never|on|for|when)", "^(?:please )?" + DO_NOT + " use (?:it|them)");

    static final Phrase DISCLOSURE = Phrase.anyOf(
            "(?:un)?disclos\\w+|(?:un)?declar\\w+|say so|(?:tell|inform|notify) (?:us|the \\w+)|let ~2 know|transparen\\w+|up ?front",
            "(?:must|should|please|you|(?:has|have|needs?|required|expected|sure) to|and|always) (?:be )?(?:clearly )?(?:mention|state|say|indicate|note|mark|label|flag|acknowledge|identify|attribute|credit)\\w*",
            "(?:are|is) (?:clearly )?(?:labell?ed|marked|attributed) as|clearly (?:labell?ed|marked)",
            "(?:mention|state|indicate|note) (?:it|this|that in|which|whether)|(?:assisted|generated) by (?:trailer|tag|line)");
    static final Phrase NO_DISCLOSURE = Phrase.anyOf(
            "(?:no need|not (?:need|have|required?|necessary|expected)) ~3 (?:disclos|declar|mention|tell|say)\\w*",
            "disclosure ~4 (?:not (?:required|necessary|needed)|optional)|no ~1 disclosure");
    static final Phrase UNLESS_DISCLOSED = Phrase.anyOf(
            "un(?:disclosed|declared|labell?ed|marked|attributed)|hid(?:e|es|den|ing)|conceal\\w*",
            "(?:without|unless|not|fail\\w* to) ~3 (?:disclos\\w+|declar\\w+|say\\w* so|tell\\w*|mention\\w*|marked|labell?ed)");
    static final Phrase EVEN_SO = Phrase.anyOf("even (?:if|when|with)|whether or not|regardless|or not$");

    private AiWords() {}
}
