package bills;

import io.github.hwatu.card.HwatuException;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.Win;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
class Bills {
    record Refusal(String code, String message, String messageKo) {}

    @PostMapping("/bills")
    Bill bill(@RequestBody Win win) {
        return ScoreCalculator.of(GoStopRules.matgo()).bill(win);
    }

    @ExceptionHandler(HwatuException.class)
    @ResponseStatus(HttpStatus.BAD_REQUEST)
    Refusal refuse(HwatuException fault) {
        return new Refusal(fault.code(), fault.getMessage(), fault.koreanMessage());
    }
}
