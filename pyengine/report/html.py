from pyengine.pages.page import Shown as Shown
from pyengine.pages.page import write_page as write_page
