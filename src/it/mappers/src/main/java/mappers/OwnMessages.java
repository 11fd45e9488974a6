package mappers;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import io.github.hwatu.game.Event;
import io.github.hwatu.game.Result;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.View;
import io.github.hwatu.text.Games;
import io.github.hwatu.text.Json;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A host's own message with the library's values as its fields, sent each way between Jackson and Gson. */
public final class OwnMessages {
    /** The result is null until the round is over. */
    public record Update(String table, View<?> view, List<Event> events, Result result) {}

    private OwnMessages() {}

    public static void main(String[] args) throws IOException {
        List<String> cameBack = new ArrayList<>();
        for (String game : Games.names()) {
            if (aWholeRoundComesBack(Games.rules(game))) {
                cameBack.add(game);
            }
        }
        System.out.println("came back: " + cameBack);
    }

    private static boolean aWholeRoundComesBack(Rules rules) throws IOException {
        ObjectMapper jackson = jackson(rules);
        Gson gson = gson(rules);
        boolean same = true;
        Round<?> round = Games.match(rules).deal(3L).round().orElseThrow();
        while (!round.isOver()) {
            round = round.applyDefault();
            Update update = new Update(
                    "t1",
                    round.viewFor(0),
                    List.copyOf(round.eventsFor(0)),
                    round.result().orElse(null));
            same &= gson.fromJson(jackson.writeValueAsString(update), Update.class)
                    .equals(update);
            same &= jackson.readValue(gson.toJson(update), Update.class).equals(update);
        }
        return same;
    }

    private static ObjectMapper jackson(Rules rules) {
        return new ObjectMapper()
                .registerModule(new HwatuModule()
                        .with(View.class, Json::of, Json::readView)
                        .with(Event.class, Json::of, json -> Json.readEvent(rules, json))
                        .with(Result.class, Json::of, json -> Json.readResult(rules, json)));
    }

    private static Gson gson(Rules rules) {
        return new GsonBuilder()
                .registerTypeHierarchyAdapter(
                        View.class, new HwatuAdapter<View<?>>(Json::of, Json::readView).nullSafe())
                .registerTypeHierarchyAdapter(
                        Event.class, new HwatuAdapter<Event>(Json::of, json -> Json.readEvent(rules, json)).nullSafe())
                .registerTypeHierarchyAdapter(
                        Result.class,
                        new HwatuAdapter<Result>(Json::of, json -> Json.readResult(rules, json)).nullSafe())
                .create();
    }
}
