"""Whether Streamlit still owes a page a run of its script, going by the messages between them."""

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg


class Reruns:
    def __init__(self, page):
        self.asked = self._begun = self._finished = 0
        page.on("websocket", self._follow)

    @property
    def are_done(self):
        return self._finished == self.asked

    def _follow(self, socket):
        socket.on("framesent", self._sent)
        socket.on("framereceived", self._received)

    def _sent(self, frame):
        self.asked += BackMsg.FromString(frame).HasField("rerun_script")

    def _received(self, frame):
        message = ForwardMsg.FromString(frame)
        if message.HasField("new_session"):
            self._begun = self.asked
        elif (
            message.HasField("script_finished")
            and message.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN
        ):
            self._finished = self._begun
