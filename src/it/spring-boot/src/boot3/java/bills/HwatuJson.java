package bills;

import io.github.hwatu.jackson.HwatuJackson2Module;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Spring Boot 3 does not ask Jackson to look for modules. It registers those that are beans. */
@Configuration
class HwatuJson {
    @Bean
    HwatuJackson2Module hwatuModule() {
        return new HwatuJackson2Module();
    }
}
