package io.github.hwatu.text.json;

import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.game.support.Node;
import io.github.hwatu.game.support.NodeFaults;
import io.github.hwatu.internal.Text;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Reads a value, and then holds the text to what that value would write. So a key that follows from others, such as the
 * points of a pile or a line of a bill, is neither trusted nor silently put right, and no reader has to check it.
 */
public final class JsonReader {
    private final Set<String> keysOfKinds;
    private final Set<String> knownKinds;

    /**
     * The first set has the keys whose values are the ids of kinds, and the second has the ids that this release knows.
     * Any other id under such a key is taken to be from a later release.
     */
    public JsonReader(Set<String> keysOfKinds, Set<String> knownKinds) {
        this.keysOfKinds = keysOfKinds;
        this.knownKinds = knownKinds;
    }

    /**
     * Reads what a person may have written. The text is not held to what its value would write, since it may leave keys
     * out and have its cards in any order. So the function must itself refuse whatever it does not use.
     */
    public static <T> T readRequest(String json, Function<Node, T> read) {
        ParsedNode root = ParsedNode.parse(json);
        return root.checked(() -> read.apply(root));
    }

    public <T> T read(String json, Function<Node, T> read, Function<T, String> write) {
        return read(JsonParser.parse(json), read, write);
    }

    /**
     * Reads an object. It is written again over the parser's own array, which was measured to save a tenth of the time.
     */
    public <T> T readObject(String json, Function<Node, T> read, Shape<T> shape) {
        Tokens tokens = JsonParser.parse(json);
        return read(tokens, read, value -> JsonWriter.writeOver(tokens.chars, value, shape));
    }

    private <T> T read(Tokens tokens, Function<Node, T> read, Function<T, String> write) {
        ParsedNode root = ParsedNode.of(tokens);
        T value = root.checked(() -> read.apply(root));
        String written = root.checked(() -> write.apply(value));
        // What this release wrote comes back letter for letter, and needs no second look.
        if (!written.equals(tokens.text)) {
            ParsedNode sent = ParsedNode.parse(tokens.text);
            ParsedNode own = ParsedNode.parse(written);
            try {
                requireSame(sent, own, "");
            } catch (HwatuFormatException difference) {
                requireKnownKinds(sent, own, "");
                throw difference;
            }
        }
        return value;
    }

    /**
     * Refuses a kind from a later release. That is looked for first, since it would explain any other difference. Our
     * own node is null where the sender has more items than we do.
     */
    private void requireKnownKinds(ParsedNode sent, @Nullable ParsedNode own, String list) {
        ParsedNode ours = own != null && own.first() == sent.first() ? own : null;
        if (sent.first() == '{') {
            for (ParsedNode member : sent.members()) {
                ParsedNode same = ours == null ? null : ours.get(member.key());
                if ((same == null || !same.isMissing()) && !mayBeWrittenOtherwise(member.key(), list)) {
                    requireKnownKinds(member, same, "");
                }
            }
        } else if (sent.first() == '[') {
            List<ParsedNode> items = ours == null ? List.of() : ours.items(0, Integer.MAX_VALUE);
            List<ParsedNode> theirs = sent.items(0, Integer.MAX_VALUE);
            for (int i = 0; i < theirs.size(); i++) {
                requireKnownKinds(theirs.get(i), i < items.size() ? items.get(i) : null, sent.key());
            }
        } else if (sent.first() == '"'
                && keysOfKinds.contains(sent.key())
                && !knownKinds.contains(sent.text())
                && (ours == null || !ours.isText(sent.text()))) {
            throw sent.unknown(sent.text());
        }
    }

    /** The list is the key of the nearest array around the node. */
    private static void requireSame(ParsedNode sent, ParsedNode own, String list) {
        switch (own.first()) {
            case '{' -> requireSameMembers(sent, own, list);
            case '[' -> requireSameItems(sent, own);
            case 'n' -> sent.require(sent.isAbsent(), JsonFaults.NOTHING);
            case '"' -> requireEqual(sent, sent.text(), own.text(), Text::quote);
            case 't', 'f' -> requireEqual(sent, sent.flag(), own.flag(), String::valueOf);
            default -> requireEqual(sent, sent.whole(), own.whole(), String::valueOf);
        }
    }

    /** A key that only one side has is from an earlier or a later release. */
    private static void requireSameMembers(ParsedNode sent, ParsedNode own, String list) {
        for (ParsedNode member : sent.members()) {
            ParsedNode ours = own.get(member.key());
            if (!ours.isMissing() && !mayBeWrittenOtherwise(member.key(), list)) {
                requireSame(member, ours, "");
            }
        }
    }

    /**
     * Whether a key's value may differ from what we would write. A sentence may be worded differently by another
     * release. So may the lines of a record, and those are checked when the record is read.
     */
    private static boolean mayBeWrittenOtherwise(String key, String list) {
        return key.equals("message")
                || key.equals("messageKo")
                || key.equals("reasonKo")
                || key.equals("record")
                || (key.equals("reason") && list.equals("factors"));
    }

    private static void requireSameItems(ParsedNode sent, ParsedNode own) {
        List<ParsedNode> ours = own.items(0, Integer.MAX_VALUE);
        List<ParsedNode> theirs = sent.items(ours.size(), ours.size());
        for (int i = 0; i < ours.size(); i++) {
            requireSame(theirs.get(i), ours.get(i), own.key());
        }
    }

    private static <T> void requireEqual(Node node, T sent, T own, Function<T, String> shown) {
        if (!sent.equals(own)) {
            throw node.refused(NodeFaults.JSON_WRONG_VALUE.of(shown.apply(sent), shown.apply(own)));
        }
    }
}
