import pytest

from chalkproof.providers.asking import ask
from chalkproof.providers.client import Client
from chalkproof.providers.connection import try_connection
from chalkproof.providers.messages import ProviderError, Request, Turn
from chalkproof.providers.shapes import Shape
from chalkproof.spec import Usage
from chalkproof.system.cancelling import Cancel
from tests.support.scripted_server import Says, ScriptedServer, error

GOOD, FAULTY = Says({"word": "good"}), Says({"word": "faulty"})


class Word(Shape):
    word: str


def asked(server, service="ollama"):
    client = Client(server.profile(service), None)
    request = Request("Reply in JSON.", (Turn("user", "A word?"),), Word.strict_schema())
    replies = ask(client, request, Word, lambda reply: ["It is faulty."] * (reply.word == "faulty"), Cancel())
    return [reply.word for reply in replies], client.take_usage()


@pytest.mark.parametrize("service", ["ollama", "anthropic"])
@pytest.mark.parametrize(
    ("bad", "code", "told", "cap"),
    [
        (Says('{"word": "go', stop="length"), "cut_off", "length limit", 32_000),
        (Says({"word": "looks whole"}, stop="length"), "cut_off", "length limit", 32_000),
        (Says("", stop="length"), "cut_off", "length limit", 32_000),
        (Says("   "), "empty_reply", "was empty", 16_000),
        (Says("The word is good."), "malformed_reply", "no JSON object", 16_000),
        (Says({"word": []}), "malformed_reply", "word: Input should be", 16_000),
    ],
)
def test_each_bad_reply_gets_its_own_repair_and_only_one(service, bad, code, told, cap):
    with ScriptedServer(bad, GOOD, bad, bad, GOOD) as server:
        assert asked(server, service) == (["good"], Usage(calls=2, input_tokens=200, output_tokens=40))
        with pytest.raises(ProviderError) as caught:
            asked(server, service)
    repair = server.sent[1].body
    assert told in str(repair["messages"][-1])
    assert (repair["max_tokens"], caught.value.code, len(server.sent)) == (cap, code, 4)


def test_faults_are_sent_back_with_the_reply_that_had_them():
    with ScriptedServer(FAULTY, GOOD) as server:
        assert asked(server)[0] == ["faulty", "good"]
    *_, echo, note = server.sent[1].body["messages"]
    assert echo == {"role": "assistant", "content": '{"word": "faulty"}'}
    assert note["content"].endswith("- It is faulty.")


@pytest.mark.parametrize("second", [Says(""), error(402)])
def test_a_failed_repair_keeps_the_first_reply(second):
    with ScriptedServer(FAULTY, second) as server:
        assert asked(server)[0] == ["faulty"]


@pytest.mark.parametrize(
    ("script", "sees"),
    [
        ([Says({"colour": "Red"})], True),
        ([Says({"colour": "none"})], False),
        ([error(500, "image input is not supported"), Says({"colour": "none"})], False),
    ],
)
def test_the_connection_test_finds_out_whether_the_model_sees(script, sees):
    with ScriptedServer(*script) as server:
        seen, words = try_connection(Client(server.profile(), None), Cancel())
    assert (seen, "typed problems only" in words.en) == (sees, not sees)
    assert "image_url" in str(server.sent[0].body)
