package cards;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.hwatu.card.CardSet;
import java.io.IOException;

/** Jackson 2 finds the module on the module path, where the other Jackson is missing. */
public final class Cards {
    private Cards() {}

    public static void main(String[] args) throws IOException {
        ObjectMapper mapper = new ObjectMapper().findAndRegisterModules();
        String json = mapper.writeValueAsString(mapper.readValue("[\"3G\", \"1G\"]", CardSet.class));
        System.out.println(ObjectMapper.class.getModule() + " wrote " + json);
    }
}
