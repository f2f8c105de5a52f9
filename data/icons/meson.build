hicolor_dir = get_option('datadir') / 'icons' / 'hicolor'

install_data('com.example.Snake.svg', install_dir: hicolor_dir / 'scalable' / 'apps')
install_data('com.example.Snake-symbolic.svg', install_dir: hicolor_dir / 'symbolic' / 'apps')
