"""What PyInstaller cannot see from imports: the package's data, and the installed runtimes."""

from importlib.util import find_spec

from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, collect_submodules

from foodedge.backends.tensorrt.library import MODULES, installed_module
from foodedge.runtimes import stop_telemetry

stop_telemetry()  # PyInstaller imports what it collects
datas = collect_data_files("foodedge")
# OpenVINO opens its plug-ins and front ends by name, as in libopenvino_onnx_frontend.so.2651.
binaries = collect_dynamic_libs("openvino", search_patterns=["*.dll", "*.dylib", "lib*.so*"])
hiddenimports = ["openvino.opset13", *filter(find_spec, ["onnxruntime", *MODULES])]
if installed_module():
    hiddenimports += collect_submodules("cuda.bindings")
