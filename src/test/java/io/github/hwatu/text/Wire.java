package io.github.hwatu.text;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.View;
import io.github.hwatu.testing.Tables;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Rounds of every game, and JSON as other libraries would pass it on. */
final class Wire {
    static final ObjectMapper JACKSON = new ObjectMapper();

    private Wire() {}

    /** A finished round of any game under any rules. */
    static Round<?> anyRound(long seed) {
        Random random = new Random(seed);
        Round<?> start = switch (Math.floorMod(seed, 4)) {
            case 0 -> Tables.anyGwangpalgi(random);
            case 1 -> Tables.anyPpong(random);
            default -> Tables.anyGoStop(random);
        };
        return Tables.playOut(start, random);
    }

    /** Each seat's view, and then a spectator's. */
    static List<View<?>> views(Round<?> round) {
        return IntStream.rangeClosed(0, round.rules().players())
                .<View<?>>mapToObj(seat -> seat < round.rules().players() ? round.viewFor(seat) : round.spectatorView())
                .toList();
    }

    static JsonNode tree(String json) {
        try {
            return JACKSON.readTree(json);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The JSON with other JSON at each of these pointers; with none, the key is taken out. */
    static String edited(String json, String... pointersAndValues) {
        JsonNode root = tree(json);
        for (int i = 0; i < pointersAndValues.length; i += 2) {
            JsonPointer at = JsonPointer.compile(pointersAndValues[i]);
            String value = pointersAndValues[i + 1];
            if (root.at(at.head()) instanceof ArrayNode array) {
                array.set(at.last().getMatchingIndex(), tree(value));
            } else if (value.isEmpty()) {
                ((ObjectNode) root.at(at.head())).remove(at.last().getMatchingProperty());
            } else {
                ((ObjectNode) root.at(at.head())).set(at.last().getMatchingProperty(), tree(value));
            }
        }
        return root.toString();
    }

    /**
     * The same value with its keys shuffled, some nulls dropped, keys added, and other spaces, escapes and numerals.
     */
    static String respelled(String json, Random random) {
        return respelled(tree(json), true, random);
    }

    private static String respelled(JsonNode node, boolean takesMoreKeys, Random random) {
        String space = List.of("", "", " ", "\n\t", "\r\n").get(random.nextInt(5));
        List<String> parts = new ArrayList<>();
        if (node.isObject()) {
            node.properties().stream()
                    .filter(member -> !member.getValue().isNull() || random.nextBoolean())
                    .forEach(member -> parts.add(escaped(member.getKey(), random) + space + ":"
                            + respelled(member.getValue(), !member.getKey().equals("rules"), random)));
            if (takesMoreKeys && random.nextInt(4) == 0) {
                parts.add("\"later\":{\"kind\":\"new\",\"hand\":[[1.5e300,null,true]]}");
            }
            Collections.shuffle(parts, random);
            return space + "{" + String.join("," + space, parts) + space + "}";
        }
        if (node.isArray()) {
            node.forEach(item -> parts.add(respelled(item, true, random)));
            return "[" + space + String.join(space + ",", parts) + "]" + space;
        }
        if (node.isNumber()) {
            return node + List.of("", "", ".0", "e0", ".00E+0").get(random.nextInt(5)) + space;
        }
        return space + (node.isTextual() ? escaped(node.asText(), random) : node.toString());
    }

    private static String escaped(String text, Random random) {
        return text.chars()
                .mapToObj(c -> c == '"' || c == '\\' || random.nextInt(8) == 0
                        ? "\\u%04x".formatted(c)
                        : String.valueOf((char) c))
                .collect(Collectors.joining("", "\"", "\""));
    }
}
