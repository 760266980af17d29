// Calls a student's C++, which is included before this file. calling/channel.rs has the protocol.
#undef main

class Solution;

namespace queens_driver {

FILE *channel;

template <class T> constexpr bool is_text = std::is_convertible_v<T, std::string>;
template <class T> constexpr bool is_sequence = !is_text<T> && requires(T items) { std::begin(items); };

template <class T> std::string plain(const T &value) {
    if constexpr (std::is_same_v<T, bool>) {
        return value ? "true" : "false";
    } else if constexpr (std::is_same_v<T, char>) {
        return plain(std::string(1, value));
    } else if constexpr (std::is_integral_v<T>) {
        return std::to_string(value);
    } else if constexpr (is_text<T>) {
        std::string text = "\"";
        for (unsigned char letter : std::string(value)) {
            char code[8];
            bool is_plain = letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
            std::snprintf(code, sizeof code, is_plain ? "%c" : "\\u%04x", letter);
            text += code;
        }
        return text + "\"";
    } else if constexpr (is_sequence<T>) {
        std::string text;
        for (const auto &item : value) text += (text.empty() ? "" : ",") + plain(item);
        return "[" + text + "]";
    } else {
        return R"({"other":"a value of another type"})";
    }
}

void send(const std::string &fields) {
    std::cout.flush();
    std::fflush(stdout);
    std::fprintf(channel, "{%s}\n", fields.c_str());
    std::fflush(channel);
}

template <class Call> void answer(const std::string &mode, Call call) {
    if constexpr (std::is_void_v<decltype(call())>) {
        call();
        if (mode != "printed") return send(R"("end":"no-sequence","answer":null)");
    } else {
        auto result = call();
        if (mode == "value") {
            send(R"("answer":)" + plain(result));
        } else if (mode != "printed") {
            if constexpr (is_sequence<decltype(result)>) {
                for (const auto &board : result) {
                    send(R"("answer":)" + plain(board));
                    if (mode == "first") break;
                }
            } else {
                return send(R"("end":"no-sequence","answer":)" + plain(result));
            }
        }
    }
    send(R"("end":"returned")");
}

// A template, so that a function which is missing is no error until it is called.
template <class Class, class Size> void dispatch(const std::string &name, const std::string &mode, Size size) {
#define QUEENS_CALL(function)                                                        \
    if (name == #function) {                                                         \
        if constexpr (requires { (new Class())->function(size); })                   \
            return answer(mode, [&] { return (new Class())->function(size); });      \
        else if constexpr (requires { function(size); })                             \
            return answer(mode, [&] { return function(size); });                     \
    }
    QUEENS_CALLS
    send(R"("end":"undefined","message":)" + plain(name));
}

}  // namespace queens_driver

int main(int count, char **words) {
    using queens_driver::plain, queens_driver::send;
    queens_driver::channel = std::fopen(words[1], "a");
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    send(R"("end":"returned")");
    for (int index = 4; index < count; index++) {
        std::string call = words[index];
        std::size_t first = call.find(':'), last = call.rfind(':');
        std::fputs("\x1e\x1d" "call\x1e", stdout);
        std::fflush(stdout);
        try {
            std::string mode = call.substr(first + 1, last - first - 1);
            queens_driver::dispatch<Solution>(call.substr(0, first), mode, std::stoi(call.substr(last + 1)));
        } catch (const std::exception &error) {
            send(R"("end":"error","message":)" + plain(std::string(error.what())));
        }
    }
    std::_Exit(0);
}
