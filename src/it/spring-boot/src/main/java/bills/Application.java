package bills;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.text.Json;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.SpringBootVersion;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.ConfigurableApplicationContext;

/** Starts the server on a free port, sends it a win and two bad ones over HTTP, and checks each answer. */
@SpringBootApplication
public class Application {
    public static void main(String[] args) throws IOException, InterruptedException {
        try (ConfigurableApplicationContext server =
                SpringApplication.run(Application.class, "--server.address=127.0.0.1", "--server.port=0")) {
            URI bills = URI.create(
                    "http://127.0.0.1:" + server.getEnvironment().getProperty("local.server.port") + "/bills");
            Win win = Win.of(CardSet.parse("1G 3G 8G 11G 12G"), CardSet.parse("1P"))
                    .withGoes(3);

            expect(
                    bills,
                    """
                    {"kind": "piles", "pile": ["1G", "3G", "8G", "11G", "12G"], "losers": [{"pile": ["1P"]}], "goes": 3}
                    """,
                    200,
                    Json.of(ScoreCalculator.of(GoStopRules.matgo()).bill(win)));
            expect(bills, """
                    {"kind": "points", "points": 7, "gos": 3}
                    """, 400, """
                    {"code":"json-key-unknown","message":"$.gos: there is no such key; the keys here are""");
            expect(bills, """
                    {"kind": "points", "points": 7,}
                    """, 400, """
                    {"code":"json-malformed",""");
            expect(bills, """
                    {"kind": "piles", "pile": ["1G"], "losers": [{"pile": ["1G"]}]}
                    """, 400, """
                    {"code":"card-in-two-piles","message":"1G is in two piles",""");
            System.out.println("Spring Boot " + SpringBootVersion.getVersion() + " answered all four");
        }
    }

    private static void expect(URI uri, String json, int status, String start)
            throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(uri)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(json))
                .build();
        HttpResponse<String> answer = HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString());
        if (answer.statusCode() != status || !answer.body().startsWith(start)) {
            throw new AssertionError(json + " got " + answer.statusCode() + " " + answer.body());
        }
    }
}
