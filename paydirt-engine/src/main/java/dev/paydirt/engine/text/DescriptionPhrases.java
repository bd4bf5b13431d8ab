package dev.paydirt.engine.text;

import java.util.Map;

/** What titles and descriptions say about the work itself. {@link Phrasebook} has the notation. */
final class DescriptionPhrases {
    static final Map<Cue, String> BODY = Map.of(
            Cue.STEPS, """
            to reproduce|replicate|repro|trigger
            reproduction|reproducer|repro|reproducing|str|mwe|mre|testcase
            minimal|reduced|simple ~1 example|case|program
            ^ steps $
            """,
            Cue.PROPOSED_FIX, """
            fix|solution ~1 is|would|should|might|could ~2 to
            proposed|suggested|possible|simple|easy|trivial fix|solution|change
            can|could|should be ~1 fixed|solved by
            should ~1 be replaced|renamed|removed|changed|updated|documented
            root cause
            """,
            Cue.QUESTION, """
            how do|can|should|would|could i|we|you|one
            what am i doing|missing
            am i doing|missing something|anything
            can|could someone|anyone|somebody|anybody|you ~1 help|explain|tell
            please help
            any help|advice|pointers|guidance
            i am new to
            i have a question
            """,
            Cue.TRACKING, """
            tracking|umbrella|meta issue|bug|ticket for|to|$
            this issue tracks
            """,
            Cue.INTERMITTENT, """
            intermittent|intermittently|sporadic|sporadically|randomly|occasionally|flaky|nondeterministic|spurious
            """,
            Cue.PLACEHOLDER, """
            clear and concise description
            ^ no response $
            ^ n a $
            ^ todo|tbd|none|na $
            ^ go to $
            ^ click on $
            ^ scroll down to $
            ^ see error $
            ^ steps to reproduce [the] [behavior|behaviour|problem|issue] $
            ^ if applicable
            ^ add any other context
            ^ [please] describe|explain|provide|paste|insert|enter|replace|tell the|your|what|a|how|any|us|this
            ^ ~3 e g
            ^ ex i am always frustrated
            ^ step|first|second 1|2|3|one|two|step $
            """);

    static final Map<Cue, String> TITLE = Map.ofEntries(
            Map.entry(Cue.QUESTION, """
            ^ how|why|what|where|which|when ~12 ?
            ^ how to|do|can|does|should
            ^ is|are|does|do|can ~12 ?
            ^ question|help|support $|how|about|on|regarding|with|needed|request|me
            ^ question
            need|please help
            """),
            Map.entry(Cue.TRACKING, """
            tracking|umbrella|meta issue|bug|ticket
            ^ tracking|meta|epic|umbrella|tracker|roadmap
            roadmap|metabug|tracker|checklist $|for
            dependency dashboard
            release plan|planning|schedule|checklist
            """),
            Map.entry(Cue.DISCUSSION, """
            rfc|proposal|discussion|brainstorm|brainstorming|idea|rethink|redesign
            ^ consider|should|investigate|decide|discuss|explore|evaluate
            """),
            Map.entry(Cue.SMALL_CHANGE, """
            typo|typos|misspelled|spelling|rename|unused|deprecated|deprecate|outdated|obsolete|misleading|wording|remove
            broken|dead link|links
            error|warning|help message|messages|text
            """),
            Map.entry(Cue.BUG, """
            bug|crash|crashes|segfault|panic|panics|regression|exception|npe|fails|failure|failed|broken|incorrect|incorrectly|wrong|hang|hangs|leak|leaks|error|throws
            not work|working
            """),
            Map.entry(Cue.FEATURE, """
            feature|feat|enh|enhancement
            ^ add|support|allow|implement|provide|expose|introduce
            ! add ~3 test|tests|docs|documentation|example|examples
            """),
            Map.entry(Cue.DOCS, """
            doc|docs|documentation|document|documented|undocumented|readme|javadoc|docstring|docstrings|tutorial|typo|typos|manpage
            """),
            Map.entry(Cue.TESTS, "test|tests|testing|flaky"),
            Map.entry(Cue.REFACTOR, """
            refactor|refactoring|cleanup|simplify|deduplicate|rename
            clean up
            dead|unused code
            """),
            Map.entry(Cue.PERFORMANCE, """
            performance|perf|slow|slower|slowdown|faster|optimize|optimise|latency|quadratic
            speed up
            """),
            Map.entry(Cue.BUILD, "build|ci|cmake|makefile|gradle|maven|packaging|dockerfile|configure"));

    private DescriptionPhrases() {}
}
