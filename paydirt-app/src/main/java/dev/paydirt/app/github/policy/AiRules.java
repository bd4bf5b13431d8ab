package dev.paydirt.app.github.policy;

import dev.paydirt.engine.model.Wish;
import java.util.Optional;

/** Decides what one sentence says about contributions made with AI. */
final class AiRules {
    /** Stands for every name of an AI, so that the other phrases need only one. */
    private static final String MARK = "AI";

    private static final Phrase NAMES = Phrase.anyOf(
            "(?:generative |gen )?(?:ai|artificial intelligence)|genai|llms?|(?:large )?language models?",
            "chat ?gpt|gpt|(?:github )?copilot|claude(?: code)?|codex|gemini|chatbots?|generative (?:models?|tools?)",
            "(?:coding|code|autonomous|automated) (?:agents?|assistants?)|machine(?= (?:generated|written))");
    private static final Phrase NAME_RUN = Phrase.anyOf(
            "AI(?: (?:AI|or|and|other|any|similar|such as|like|e g|etc|including|powered|based|coding|tools?|tooling|assistants?|agents?|bots?|systems?|models?)){0,14}");
    private static final Phrase PART_OF_THE_PRODUCT = Phrase.anyOf(
            "AI (?:apis?|clients?|keys?|providers?|modules?|features?|sdk|calls?|endpoints?|backends?|players?|prompts?|responses?|requests?|integrations?|credentials|config\\w*)");
    private static final Phrase VIBES = Phrase.anyOf("vibe ?cod\\w+");
    private static final Phrase CLAUSE_BREAK =
            Phrase.anyOf(";|but|however|although|whereas|(?<=welcome |fine |allowed |accepted |permitted )and|except");
    /** What follows explains a rule, and does not narrow it. */
    private static final Phrase EXPLANATION =
            Phrase.anyOf("(?<!just |solely |merely |simply )(?:because|since|as (?:we|they|it)|due to) .*");

    private static final String MADE =
            "(?:generat|assist|writ|author|produc|creat|ma[dk]|develop|draft|aid|buil|deriv|submitt|open|suggest|complet|solv)\\w*";
    private static final String WORK =
            "(?:code|patch(?:es)?|pull requests?|merge requests?|prs?|contributions?|submissions?|changes?|commits?|fix(?:es)?|work)";
    private static final String ALLOW = "(?:accept|allow|permit|welcom|tolerat|merg|consider|want|tak)\\w*";
    private static final String FORBID =
            "(?:ban|bans|banned|barred|forbid\\w*|prohibit\\w*|reject\\w*|disallow\\w*|declin\\w+|refus\\w+|unwelcome|unacceptable|ineligible|off limits)";
    private static final String DO_NOT =
            "(?:(?:do|must|may|should|shall|can|will) not|never|avoid|refrain from|not (?:allowed|permitted) to|(?:forbidden|prohibited) (?:to|from)|not to)";

    private static final Phrase AUTHORSHIP = Phrase.anyOf(
            "AI (?:" + MADE + "|" + WORK + "|use|usage|output|content|help|contributors?)",
            MADE + " ~5 (?:by|with|using|from|via|through) ~4 AI",
            "(?:use|uses|used|using|usage|rely on|output of) ~3 AI",
            WORK + " ~2 (?:from|by|with|involving) ~2 AI",
            "AI ~4 (?:be used|contribut\\w+)",
            "off limits (?:to|for) AI", "(?:without|free of|free from) ~4 AI",
            "AI ~5 (?:open|submit|send|create|write|generate|make)\\w* ~2 " + WORK,
            "AI (?:is|are) ~2 (?:" + FORBID + "|not " + ALLOW + ")(?! (?:to|from) )",
            "(?:" + FORBID + "|" + ALLOW
                    + "|no|for) (?:on |any |all )?AI(?:$| (?:here|in|on|for|policy|allowed|please))");
    private static final Phrase REFUSAL = Phrase.anyOf(
            FORBID,
            "(?:not|never|no longer|unable to) (?:(?:be|being|currently|something|we|to|going|able|longer|knowingly|generally|ever|review|reviewed|or) ){0,4}(?:"
                    + ALLOW + "|ok|okay)",
            "will not (?:be )?review(?:ed)?|not interested in|no place|zero tolerance|against (?:our|the|project) (?:policy|rules)",
            "(?:be|are|is|get|gets) (?:\\w+ly )?(?:closed|deleted|discarded|ignored|turned (?:away|down))|(?:we|will) (?:\\w+ly )?close",
            DO_NOT
                    + " ~1 (?:use|using|submit\\w*|send\\w*|open\\w*|contribut\\w+|include|contain|propose|rely on) ~7 AI",
            DO_NOT + " (?:be|have been) ~2 " + MADE + " ~8 AI",
            DO_NOT + " be AI",
            "AI ~3 " + DO_NOT
                    + " (?:be (?:used|submitted|included|contributed)|contribut\\w+|(?:open|submit|send|create|write|make)\\w* ~2 "
                    + WORK + ")",
            "(?:^(?:please )?|strict |a |accept |allow )no (?:use of )?AI",
            "no ~6 AI ~4 (?:is|are|will be) " + ALLOW,
            "(?:must|only|has to|have to) ~9 (?:without|free of|free from|not by|not with) ~4 AI");
    private static final Phrase HUMANS_ONLY = Phrase.anyOf(
            "only ~2 human (?:written|authored|made) " + WORK,
            WORK
                    + " must be (?:entirely |fully |wholly )(?:human (?:written|authored)|(?:written|authored) by (?:a )?humans?)");
    private static final Phrase NO_REFUSAL = Phrase.anyOf(
            "(?:not|never|neither|nor) (?:(?:be|been|a|an|outright|going|to|\\w+ly) ){0,3}(?:" + FORBID
                    + "|closed?)(?: n?or " + FORBID + ")?",
            "no (?:\\w+ )?(?:ban|prohibition)|no AI (?:ban|restrictions?|rules?|disclosure)",
            "(?:lifted|dropped|removed|ended|instead of|rather than) ~2 ban\\w*",
            "(?:used to|previously|formerly|considered) ~1 " + FORBID);
    private static final Phrase ONLY_IF_CARELESS = Phrase.anyOf(
            "un(?:reviewed|tested|verified|checked|edited|vetted)|low (?:quality|effort)|slop|spam\\w*|blindly|careless\\w*|bulk|mass",
            "(?:without|unless|not|never) ~4 (?:understand\\w*|understood|explain\\w*|test(?:s|ed|ing)?|verif\\w+|check(?:ed|ing)|read(?:ing)?)",
            "(?:without|unless) ~3 (?:human|your|you|careful\\w*|manual\\w*) ~2 (?:review\\w*|oversight)",
            "without reviewing|(?:have|has|was|were|did) not ~2 review\\w*|(?:just|solely|merely|simply) (?:because|for)",
            "(?:do|does) not (?:follow|meet|pass|compile|build|comply)|as an excuse|same (?:standards?|rules|bar)",
            "without (?:asking|confirmation|being asked)|unless ~3 (?:asked|asks|told|instructed)|(?:to|against|on|into) (?:the )?(?:main|master)");
    private static final Phrase OTHER_SUBJECT = Phrase.anyOf(
            "(?:pull request|pr|code|commit|issue) (?:descriptions?|comments?|reviews?|messages?|titles?|summar\\w+|text)",
            "comments?|repl(?:y|ies)|respon\\w+|reports?|descriptions?|discussions?|communicat\\w+|translat\\w+|summar\\w+",
            "art|artwork|images?|assets|media|train\\w*|co author\\w*|trailers?|sign\\w* off|secrets?|answers?|emails?|AI "
                    + MADE + " issues");
    private static final Phrase CONTRIBUTION = Phrase.anyOf(WORK, "contribut\\w+");
    private static final Phrase BEGINNER_ISSUES = Phrase.anyOf(
            "good first (?:issues?|bugs?)|first timers?(?: only)?|e easy",
            "(?:beginners?|newcomers?|starter|easy) ~1 (?:issues?|tickets?|tasks?|bugs?|label\\w*)",
            "(?:issues?|tickets?|tasks?) ~3 (?:beginners?|newcomers?|starter|easy)");
    private static final Phrase POINTS_BACK = Phrase.anyOf("(?:for|on|to|solve|fix) (?:them|these|those)");
    private static final Phrase EXCEPTION = Phrase.anyOf("^(?:not|never|on|for|when)");
    private static final Phrase DISCLOSURE = Phrase.anyOf(
            "(?:un)?disclos\\w+|(?:un)?declar\\w+|say so|(?:tell|inform|notify) (?:us|the \\w+)|let ~2 know|transparen\\w+|up ?front",
            "(?:must|should|please|you|to|and|always) (?:be )?(?:clearly )?(?:mention|state|say|indicate|note|mark|label|flag|acknowledge|identify|attribute|credit)\\w*",
            "(?:are|is) (?:clearly )?(?:labell?ed|marked|attributed) as|clearly (?:labell?ed|marked)",
            "(?:mention|state|indicate|note) (?:it|this|that in|which|whether)|(?:assisted|generated) by (?:trailer|tag|line)");
    private static final Phrase NO_DISCLOSURE = Phrase.anyOf(
            "(?:no need|not (?:need|have|required?|necessary|expected)) ~3 (?:disclos|declar|mention|tell|say)\\w*",
            "disclosure ~4 (?:not (?:required|necessary|needed)|optional)|no ~1 disclosure");
    private static final Phrase UNLESS_DISCLOSED = Phrase.anyOf(
            "un(?:disclosed|declared|labell?ed|marked|attributed)|hid(?:e|es|den|ing)|conceal\\w*",
            "(?:without|unless|not|fail\\w* to) ~3 (?:disclos\\w+|declar\\w+|say\\w* so|tell\\w*|mention\\w*|marked|labell?ed)");
    private static final Phrase EVEN_SO = Phrase.anyOf("even (?:if|when|with)|whether or not|regardless|or not");

    private static final Phrase PERMISSION = Phrase.anyOf(
            "(?:is|are) (?:\\w+ly |also )?(?:fine|ok|okay|welcomed?|allowed|permitted|accepted|acceptable|encouraged)|(?:may|can|free to) use");

    private AiRules() {}

    static boolean permits(String words) {
        return PERMISSION.isIn(words);
    }

    static boolean mentionsAi(String words) {
        return NAMES.isIn(words) || VIBES.isIn(words);
    }

    static Optional<Wish.Kind> judge(String words) {
        if (!mentionsAi(words)) {
            return HUMANS_ONLY.isIn(words) ? Optional.of(Wish.Kind.AI_BANNED) : Optional.empty();
        }
        String named = NAMES.replaceIn(VIBES.replaceIn(words, "ai generated code"), MARK);
        String sentence = PART_OF_THE_PRODUCT.replaceIn(NAME_RUN.replaceIn(named, MARK), "it");
        if (!sentence.contains(MARK)) {
            return Optional.empty();
        }
        boolean unconditional = EVEN_SO.isIn(sentence);
        boolean unlessDisclosed = !unconditional && UNLESS_DISCLOSED.isIn(sentence);
        for (String clause : CLAUSE_BREAK.split(sentence)) {
            if (!refuses(clause, sentence)) {
                continue;
            }
            if (BEGINNER_ISSUES.isIn(POINTS_BACK.isIn(clause) ? sentence : clause) && !clause.contains("including")) {
                return Optional.of(Wish.Kind.AI_BANNED_ON_BEGINNER_ISSUES);
            }
            if (unconditional || !(unlessDisclosed || ONLY_IF_CARELESS.isIn(EXPLANATION.replaceIn(clause, "")))) {
                return Optional.of(Wish.Kind.AI_BANNED);
            }
        }
        boolean disclose = (unlessDisclosed || DISCLOSURE.isIn(sentence)) && !NO_DISCLOSURE.isIn(sentence);
        return disclose ? Optional.of(Wish.Kind.AI_DISCLOSURE) : Optional.empty();
    }

    private static boolean refuses(String clause, String sentence) {
        // "AI is welcome, but not on good first issues"
        if (EXCEPTION.isIn(clause) && !clause.contains(MARK) && BEGINNER_ISSUES.isIn(clause)) {
            return AUTHORSHIP.isIn(sentence) || sentence.startsWith(MARK);
        }
        boolean aboutSomethingElse =
                OTHER_SUBJECT.isIn(clause) && !CONTRIBUTION.isIn(OTHER_SUBJECT.replaceIn(clause, "it"));
        return !aboutSomethingElse && AUTHORSHIP.isIn(clause) && REFUSAL.isIn(NO_REFUSAL.replaceIn(clause, "fine"));
    }
}
