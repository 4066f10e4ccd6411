"""Serves Open edX's own SCORM player on loopback, and prints the port. Its files go into the current folder.

The player is not changed. This file supplies only what the player expects from the rest of the platform.
"""

import os
from types import SimpleNamespace
from wsgiref.simple_server import WSGIRequestHandler, make_server

import django
from django.conf import settings
from workbench import settings as workbench_settings

os.mkdir("var")
settings.configure(**{
    **{name: value for name, value in vars(workbench_settings).items() if name.isupper()},
    "LOGGING": {},
    "MEDIA_ROOT": os.path.abspath("media"),
    "MEDIA_URL": "/media/",
    "MIDDLEWARE": [name for name in workbench_settings.MIDDLEWARE if "csrf" not in name],
    "ROOT_URLCONF": __name__,
})
django.setup()

# These need the settings, so they cannot be imported earlier.
from django.core.management import call_command
from django.core.wsgi import get_wsgi_application
from django.http import JsonResponse
from django.urls import include, path
from openedxscorm.scormxblock import ScormXBlock
from workbench.runtime import WorkbenchRuntime

gradebook = {}


def publish(runtime, block, event_type, event):
    """The platform's gradebook keeps the latest grade, not the highest."""
    if event_type == "grade":
        gradebook[block.scope_ids.user_id] = round(100 * event["value"] / event["max_value"], 2)


WorkbenchRuntime.publish = publish
WorkbenchRuntime._patch_xblock = lambda runtime, block: setattr(block, "location", SimpleNamespace(block_id="assignment"))
ScormXBlock.get_current_user_attr = lambda block, name: block.scope_ids.user_id
ScormXBlock.proxy_base_url = property(lambda block: f"/handler/{block.scope_ids.usage_id}/assets_proxy")
ScormXBlock.workbench_scenarios = staticmethod(lambda: [("course", "<scorm/>")])

urlpatterns = [path("gradebook", lambda request: JsonResponse(gradebook)), path("", include("workbench.urls"))]


class QuietHandler(WSGIRequestHandler):
    def log_message(self, *values):
        pass


call_command("migrate", run_syncdb=True, verbosity=0)
server = make_server("127.0.0.1", 0, get_wsgi_application(), handler_class=QuietHandler)
print(server.server_port, flush=True)
server.serve_forever()
